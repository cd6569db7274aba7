export const HomebrewTag = ({ of }: { of?: { homebrew?: boolean } }): VNode | null =>
  of?.homebrew ? <span class="tag">Homebrew</span> : null;

/** Marks content that the app adds to the printed game (ruling 56). */
export const NotInTheBook = (): VNode => <span class="tag">Not in the book</span>;
