import type { VNode } from 'preact';
import { amend, type Placed } from '../../../app/adventures/adventures';
import type { Treasure } from '../../../rules/crypt-master/model/encounter';
import { roomName } from '../../../rules/crypt-master/scene/runs';
import { treasureText } from '../../../rules/crypt-master/wording/room-text';
import { book, phone } from '../../phone';
import { NO_TREASURE, treasureForm } from './part-forms';
import { PartSheet } from './part-sheet';

export function TreasureSheet(placed: Placed): VNode {
  const { treasure } = placed.room;
  const name = roomName(placed.adventure.body, placed.room);
  const save = (made: Treasure): Promise<boolean> =>
    amend(phone, placed, `Treasure of ${name}`, { treasure: treasureText(made) ? made : undefined });
  return (
    <PartSheet
      title="Treasure"
      start={treasure ?? NO_TREASURE}
      editor={treasureForm(book.value)}
      onSave={save}
      onRemove={treasure && (() => save(NO_TREASURE))}
    />
  );
}
