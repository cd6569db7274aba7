import { X } from 'lucide-preact';
import { adventuresOn, amend, editAdventure, type Placed } from '../../../app/adventures/adventures';
import { allFoes, kindOf } from '../../../rules/crypt-master/book';
import type { RoomFoe, Square } from '../../../rules/crypt-master/model';
import { roomIn } from '../../../rules/crypt-master/scene/runs';
import { IconButton, present } from '../../kit/controls';
import { foeLook, Token } from '../../kit/look';
import { FoeKindsSheet } from '../../kit/rooms/foe-kinds-sheet';
import { book, phone } from '../../phone';
import { foeForm } from './part-forms';
import { PartSheet } from './part-sheets';

export function RoomFoes(placed: Placed): VNode | null {
  const { foes } = placed.room;
  if (foes.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Foes">
      {foes.map((foe, index) => {
        const kind = allFoes(book.value).get(foe.kindId) ?? foe.kind;
        const name = foe.name ?? kind.name;
        const { HP, ATT, DEF } = { ...kind.stats, ...foe.own };
        const { stages = [], greatBlow, guard, lurks } = kindOf(book.value, foe);
        const fight = [stages.length > 0 && `${stages.length + 1} stages`, greatBlow?.name, guard && 'guard'];
        const details = [foe.name && kind.name, foe.boss && 'boss', ...fight, (foe.lurking ?? lurks) && 'hidden'];
        const save = (made: RoomFoe): Promise<boolean> =>
          amend(phone, placed, `Edit ${made.name ?? kind.name}`, { foes: foes.with(index, made) });
        const remove = (): unknown => amend(phone, placed, `Remove ${name}`, { foes: foes.toSpliced(index, 1) });
        const sheet = <PartSheet title={name} start={foe} editor={foeForm(kind)} onSave={save} />;
        return (
          <li key={foe.id} class="line">
            <Token {...foeLook(foe.kindId, kind, foe.boss)} />
            <button type="button" class="label" onClick={() => present(sheet)}>
              <span class="unseen">Edit </span>
              <b>{name}</b>{' '}
              <small>{[`HP ${HP}`, `ATT ${ATT}`, `DEF ${DEF}`, ...details].filter(Boolean).join(' · ')}</small>
            </button>
            <IconButton icon={X} size={20} label={`Remove ${name}`} onClick={remove} />
          </li>
        );
      })}
    </ul>
  );
}

export function FoePicker({ id, room, at }: { id: string; room: string; at?: Square }): VNode | null {
  const adventure = adventuresOn(phone).find((each) => each.id === id);
  if (!adventure) return null;
  const foes = roomIn(adventure.body, room)?.foes ?? [];
  const add = (kindId: string): unknown => editAdventure(phone, adventure, { type: 'add-foe', room, kindId, at });
  return <FoeKindsSheet present={foes.map(({ kindId }) => kindId)} place="room" onAdd={add} />;
}
