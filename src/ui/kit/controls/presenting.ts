import { signal } from '@preact/signals';

/** The sheet that is up. Presenting another replaces it. */
export const presented = signal<VNode | undefined>(undefined);

export function present(sheet: VNode): void {
  presented.value = sheet;
}

export function dismiss(): void {
  presented.value = undefined;
}

/** A click handler that closes the sheet, then acts. */
export const closing = (action: () => unknown) => (): void => {
  dismiss();
  action();
};

export interface Opening {
  /** The sheet that a tap presents, in place of `onClick`. */
  opens?: VNode;
}

export const opening = (sheet?: VNode): object | undefined =>
  sheet && { 'aria-haspopup': 'dialog', onClick: () => present(sheet) };
