import type { VNode } from 'preact';
import type { Reading } from '../../../rules/typed-input';

/** What came of an export or a restore. A failure is an alert. */
export const Outcome = ({ of }: { of: Reading<string> | undefined }): VNode => (
  <>
    <p role="status" class={of?.ok ? 'card' : 'unseen'}>
      {of?.ok && of.value}
    </p>
    {of && !of.ok && (
      <p role="alert" class="card problem">
        {of.reason}
      </p>
    )}
  </>
);

export const dateText = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
