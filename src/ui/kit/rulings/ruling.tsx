/** Marked apart from the book's own rules, so that a player can tell the two. */
export const Ruling = ({ house, about, children }: { house?: boolean; about?: string; children: string }): VNode => (
  <p class="ruling">
    <b>
      {house ? 'House rule' : 'Ruling'}
      {about && ` on ${about}`}:
    </b>{' '}
    {children}
  </p>
);
