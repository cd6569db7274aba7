import { BookOpen } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../../../app/browser/routes';
import { Button } from './button';
import { dismiss } from './presenting';

export const addressOf = (topic: string): string => `#/lookup/${topic}`;

export const TopicLink = ({ topic, name }: { topic: string; name: string }): VNode => (
  <a class="button icon muted no-print" href={addressOf(topic)} aria-label={`Read about ${name}`}>
    <BookOpen size={20} />
  </a>
);

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
  /** A Lookup entry to offer beside the title. */
  topic?: string;
  closeLabel?: string;
  /** Its parts are close together, as a list of buttons is. */
  tight?: boolean;
  /** Buttons for the foot, after the one that closes. */
  actions?: ComponentChildren;
  onClose?: () => void;
  /** Called by the closing button alone: Back, Escape and a link only leave the sheet. */
  onCancel?: () => void;
  /** When this changes, focus returns to the title, which reads the new question out. */
  focusKey?: unknown;
}

/** A modal dialog that rises from the bottom, where the thumb is. */
export function Sheet(props: Props): VNode {
  const { title, children, topic, closeLabel = 'Close', actions, onClose = dismiss, onCancel, focusKey } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const release = closeOnBack(() => close.current());
    return () => {
      release();
      element?.close();
    };
  }, []);
  useLayoutEffect(() => dialog.current?.querySelector('h2')?.focus(), [focusKey]);
  const cancel = (): void => {
    onCancel?.();
    onClose();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="sheet-title row">
        <h2 id={titleId} class="grow" tabIndex={-1}>
          {title}
        </h2>
        {topic && <TopicLink topic={topic} name="the rule" />}
      </div>
      <div class={props.tight ? 'sheet-body stack tight' : 'sheet-body stack'}>{children}</div>
      <div class="sheet-foot">
        <Button text={closeLabel} class="quiet" onClick={cancel} />
        {actions}
      </div>
    </dialog>
  );
}
