import type { VNode } from 'preact';
import { GM_NOTES } from '../../../app/saving/drafts';
import { Notes } from '../../kit/controls/notes';
import { Sheet } from '../../kit/controls/sheet';
import { scene } from '../../phone';

export const GmNotesSheet = (): VNode => (
  <Sheet title="For the GM alone">
    <Notes id={GM_NOTES} saved={scene.value.fight.notes ?? ''} />
  </Sheet>
);
