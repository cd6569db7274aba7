// An adventure's parts in full, for the GM's screen and for paper.

import { Coins, DoorOpen, EyeOff, Flag, type LucideIcon } from 'lucide-preact';
import { h } from 'preact';
import { kindOf } from '../../../rules/crypt-master/book';
import { type Line, outcomeLines, roomLines, termsText } from '../../../rules/crypt-master/dungeon/descriptions';
import type { Adventure, Feature, Room } from '../../../rules/crypt-master/model';
import { book } from '../../phone';
import { Label } from '../controls';
import { foeLook, Token } from '../look';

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

/** Any other line is a foe or an exit. */
const SIGNS: Record<string, LucideIcon> = { Treasure: Coins, 'GM notes': EyeOff, 'After the fight': Flag };

/** On a screen, a feature is a line that opens with a tap. On paper, all are `open`. */
export const RoomText = ({ adventure, room, open }: { adventure: Adventure; room: Room; open?: boolean }): VNode => (
  <div class="stack room-text">
    {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}

    {roomLines(book.value, adventure, room).map(([name, words, foe], index) => (
      <div key={index} class="row prose">
        {foe ? <Token {...foeLook(foe.kindId, kindOf(book.value, foe), foe.boss)} /> : h(SIGNS[name] ?? DoorOpen, {})}
        <Label name={name} detail={words} />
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
