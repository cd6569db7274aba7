import { GM_NOTES } from '../../../app/saving/drafts';
import { Notes, Sheet } from '../../kit/controls';
import { scene } from '../../phone';

export const GmNotesSheet = (): VNode => (
  <Sheet title="For the GM alone">
    <Notes id={GM_NOTES} saved={scene.value.fight.notes ?? ''} />
  </Sheet>
);
