import { go } from '../../../app/browser/routes';
import { type TableCode, writeTableCode } from '../../../live/codes';
import { dismiss, Sheet } from '../../kit/controls';
import { CodeReader } from './code-reader';

export const ANSWER_NOT_INVITATION =
  'That is a player’s answer, for the host to scan. Scan the code on the host’s phone.';

async function openInvitation(code: TableCode): Promise<string> {
  if ('answer' in code) return ANSWER_NOT_INVITATION;
  const path = `join/${await writeTableCode(code)}`;
  dismiss();
  go(path);
  return '';
}

export const InvitationReader = (): VNode => <CodeReader scanning onCode={openInvitation} />;

export const ScanSheet = (): VNode => (
  <Sheet title="Scan the table’s code">
    <InvitationReader />
  </Sheet>
);
