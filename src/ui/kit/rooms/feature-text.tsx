// An adventure's parts in full, for the GM's screen and for paper.

import { type Line, outcomeLines, roomLines, termsText } from '../../../rules/crypt-master/dungeon/descriptions';
import type { Adventure, Feature, Room } from '../../../rules/crypt-master/model';
import { book } from '../../phone';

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

export const RoomText = ({ adventure, room }: { adventure: Adventure; room: Room }): VNode => (
  <div class="stack room-text">
    {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}
    {room.notes && (
      <div class="ruling">
        <Lines lines={[['GM only', room.notes]]} />
      </div>
    )}
    <div class="stack tight ruling">
      <Lines lines={roomLines(book.value, adventure, room)} />
    </div>
    {room.features.map((feature) => (
      <div key={feature.id}>
        <b>{feature.name}</b>
        <FeatureText adventure={adventure} feature={feature} />
      </div>
    ))}
  </div>
);
