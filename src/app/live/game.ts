/**
 * Runs when this tab takes up the link as a member of a table, with `membership` set and `publish` ready. What it gives
 * runs when the tab puts the link down, for whatever reason.
 */
export function startGame(): () => void {
  return () => undefined;
}
