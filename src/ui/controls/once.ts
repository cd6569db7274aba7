const DOUBLE_TAP = 300;

let lastTap = Number.NEGATIVE_INFINITY;

/** For buttons that move time on, where a double tap would skip a turn. */
export const once =
  (action: () => unknown) =>
  ({ timeStamp }: Event): void => {
    if (timeStamp - lastTap < DOUBLE_TAP) return;
    lastTap = timeStamp;
    action();
  };
