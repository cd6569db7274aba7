// An adventure's parts in full, for the GM's screen and for paper.

import { type Line, outcomeLines, roomLines, termsText } from '../../../rules/crypt-master/dungeon/descriptions';
import type { Adventure, Feature, Room } from '../../../rules/crypt-master/model';
import { book } from '../../phone';
import { Label } from '../controls';
import { Emblem, type EmblemId } from '../look';

export const Lines = ({ lines }: { lines: readonly Line[] }): VNode[] =>
  lines.map(([label, words], index) => (
    <p key={index} class="prose">
      <b>{label}:</b> {words}
    </p>
  ));

export const FeatureText = ({ adventure, feature }: { adventure: Adventure; feature: Feature }): VNode => (
  <div class="stack tight ruling">
    <p>{termsText(book.value, adventure, feature)}</p>
    <Lines lines={outcomeLines(book.value, adventure, feature)} />
  </div>
);

const EMBLEMS: Record<string, EmblemId> = { Treasure: 'sign/gold', Exit: 'sign/move', 'After the fight': 'menu/notes' };

/** On a screen, a feature is a line that opens with a tap. On paper, all are `open`. */
export const RoomText = ({ adventure, room, open }: { adventure: Adventure; room: Room; open?: boolean }): VNode => (
  <div class="stack tight room-text">
    {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}
    {room.notes && <p class="prose muted">{room.notes}</p>}
    {roomLines(book.value, adventure, room).map(([name, words], index) => (
      <div key={index} class="row">
        <Emblem of={EMBLEMS[name] ?? 'sign/boss'} /> <Label name={name} detail={words} />
      </div>
    ))}
    {room.features.map((feature) => (
      <details key={feature.id} open={open}>
        <summary>{feature.name}</summary>
        <FeatureText adventure={adventure} feature={feature} />
      </details>
    ))}
  </div>
);
