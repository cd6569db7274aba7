import type { Reading } from '../../../rules/basics';

export const Problem = ({ text }: { text: string | undefined }): VNode | null =>
  text ? (
    <p role="alert" class="card problem">
      {text}
    </p>
  ) : null;

/** What came of an export or a restore. A failure is an alert. */
export const Outcome = ({ of }: { of: Reading<string> | undefined }): VNode => (
  <>
    <p role="status" class={of?.ok ? 'card' : 'unseen'}>
      {of?.ok && of.value}
    </p>
    {of && !of.ok && <Problem text={of.reason} />}
  </>
);

export const dateText = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
