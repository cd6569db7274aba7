import { X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { adventuresOn, amend, editAdventure, type Placed } from '../../../app/adventures/adventures';
import { findFoes } from '../../../app/adventures/dangers';
import { newId, rollDie } from '../../../app/random';
import { capitalized, listed, signed } from '../../../rules/basics';
import type { Edit } from '../../../rules/crypt-master/adventure/edits';
import { allFoes, kindOf } from '../../../rules/crypt-master/book';
import { exitText, outcomeText, termsText } from '../../../rules/crypt-master/dungeon/descriptions';
import { exitsFrom, hintOf } from '../../../rules/crypt-master/map/exits';
import { type Feature, type Hero, MOST_FEATURES, type RoomFoe, type Square } from '../../../rules/crypt-master/model';
import { isCleared, roomIn, roomName } from '../../../rules/crypt-master/scene';
import type { Difficulty } from '../../../rules/crypt-master/simulator/balance';
import type { Danger } from '../../../rules/crypt-master/simulator/danger';
import type { Filled } from '../../../rules/crypt-master/simulator/fill';
import { foesText, treasureText } from '../../../rules/crypt-master/wording/room-text';
import { Button, dismiss, IconButton, OptionButton, present, Sheet, Switch } from '../../kit/controls';
import { modifierField, objectOf } from '../../kit/forms';
import { type EmblemId, foeLook, Token } from '../../kit/look';
import { FoeKindsSheet } from '../../kit/rooms/foe-kinds-sheet';
import { addressOf } from '../../kit/rooms/open-room';
import { book, phone } from '../../phone';
import { BLANK_FEATURES } from './feature-form';
import { Odds } from './odds';
import { foeForm } from './part-forms';
import { EditExit, EditFeature, PartSheet, TreasureSheet } from './part-sheets';
import { WrittenField } from './written-field';

function RoomFoes(placed: Placed): VNode | null {
  const { foes } = placed.room;
  if (foes.length === 0) return null;
  return (
    <ul class="stack tight" aria-label="Foes">
      {foes.map((foe, index) => {
        const kind = allFoes(book.value).get(foe.kindId) ?? foe.kind;
        const name = foe.name ?? kind.name;
        const { HP, ATT, DEF } = { ...kind.stats, ...foe.own };
        const { stages = [], greatBlow, guard, job, lurks } = kindOf(book.value, foe);
        const fight = [stages.length > 0 && `${stages.length + 1} stages`, greatBlow?.name, guard && 'guard', job];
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

const RISKS: Record<Difficulty, string> = {
  Easy: 'a death is unlikely',
  Fair: 'someone dies in about 1 fight in 6',
  Hard: 'someone dies in about 2 fights in 5',
};

const NOT_WORKED_OUT = 'That could not be worked out. Reload to try again.';

function FillSheet({ party, ...placed }: Placed & { party: readonly Hero[] }): VNode {
  const { foes, dark } = placed.room;
  const [band, setBand] = useState<Difficulty>();
  const [problem, setProblem] = useState('');
  useEffect(() => {
    if (!band) return undefined;
    const done = (filled?: Filled): void => {
      if (!filled?.added.length) {
        setBand(undefined);
        setProblem(filled ? `It is ${filled.band} already, so nothing was added.` : NOT_WORKED_OUT);
        return;
      }
      dismiss();
      const how = filled.band === band ? band : `${filled.band}, the nearest to ${band}`;
      const added = filled.added.map((foe) => ({ ...foe, id: newId() }));
      amend(phone, placed, `Add ${foesText(added)}: ${how}`, { foes: [...foes, ...added] });
    };
    return findFoes({ matchup: { book: book.value, party, foes, dark }, band, seed: rollDie(1e6) }, done);
  }, [band]);
  return (
    <Sheet title="Fill this room" closeLabel="Cancel">
      <p class="muted">
        Adds foes until playing the fight shows that it is this hard for {listed(party.map(({ name }) => name))}.
      </p>
      <div class="stack tight">
        {(Object.keys(RISKS) as Difficulty[]).map((id) => (
          <OptionButton key={id} text={id} detail={RISKS[id]} pressed={id === band} onClick={() => setBand(id)} />
        ))}
      </div>
      <p class="part-preview" aria-live="polite">
        {band ? 'Playing fights out…' : problem}
      </p>
    </Sheet>
  );
}

/** A part of the adventure, as the button that opens its sheet. */
export const opening = (name: string, detail: string, sheet: VNode): VNode => (
  <button type="button" class="label room-part" onClick={() => present(sheet)}>
    <b>{name}</b> <small>{detail}</small>
  </button>
);

export const adding = (label: string, emblem: EmblemId, sheet: VNode, disabled = false): VNode => (
  <Button text={label} look={{ emblem }} disabled={disabled} opens={sheet} />
);

const searchForm = objectOf<{ search?: number }>({ search: modifierField('Modifier') });

function Parts(placed: Placed): VNode {
  const { room } = placed;
  const { body } = placed.adventure;
  const summary = (feature: Feature): string =>
    `${termsText(book.value, body, feature)} ${outcomeText(book.value, body, feature.kind === 'trap' ? feature.failure : feature.success)}`;
  const searching = (
    <PartSheet
      title="Searching this room"
      start={{ search: room.search }}
      editor={searchForm}
      onSave={({ search }) => amend(phone, placed, 'Edit the search', { search: search ?? 0 })}
    />
  );
  const won = 'Treasure, won with the fight or found by a search';
  return (
    <>
      {room.features.map((each) => opening(each.name, summary(each), <EditFeature {...placed} feature={each} />))}
      {room.treasure && opening(treasureText(room.treasure), won, <TreasureSheet {...placed} />)}
      {exitsFrom(body, room.id).map((exit) => {
        const detail = [exit.locked && 'Locked', hintOf(exit, room.id)].filter(Boolean).join(' · ');
        return opening(capitalized(exitText(body, exit, room.id)), detail, <EditExit {...placed} exit={exit} />);
      })}
      {opening('Searching', room.search ? `At ${signed(room.search)}` : 'No modifier', searching)}
    </>
  );
}

type Props = Placed & { danger?: Danger | null; party: readonly Hero[] };

export function RoomEditor({ danger, party, ...placed }: Props): VNode {
  const { adventure, room } = placed;
  const hasFight = room.foes.length > 0 || room.afterFight;
  const { rooms } = adventure.body;
  const index = rooms.indexOf(room);
  const edit = (label: string, change: Edit, disabled = false): VNode => (
    <Button text={label} class="quiet" disabled={disabled} onClick={() => editAdventure(phone, adventure, change)} />
  );
  const addFeature = (label: string, emblem: EmblemId, blank: Feature): VNode =>
    adding(label, emblem, <EditFeature {...placed} feature={blank} />, room.features.length >= MOST_FEATURES);
  const name = roomName(adventure.body, room);
  return (
    <div class="columns room-editor">
      <div class="stack tight">
        {room.foes.length > 0 && <Odds danger={danger} full />}
        <RoomFoes {...placed} />
        <WrittenField {...placed} field="name" placeholder={`Room ${index + 1}`} />
        <WrittenField {...placed} field="readAloud" placeholder="What the heroes see, hear and smell" />
        {hasFight && <WrittenField {...placed} field="afterFight" placeholder="Read once its foes are gone" />}
        <WrittenField {...placed} field="notes" placeholder="What only you know" />
      </div>
      <div class="stack tight">
        <div class="tiles room-adds">
          {adding('Add foe', 'foe/goblin', <FoePicker id={adventure.id} room={room.id} />)}
          {adding('Fill this room', 'menu/dice', <FillSheet {...placed} party={party} />)}
          {adding('Treasure', 'sign/gold', <TreasureSheet {...placed} />)}
          {addFeature('Add trap or lock', 'item/dart', BLANK_FEATURES.trap)}
          {addFeature('Add chest', 'prop/crate', BLANK_FEATURES.chest)}
          {addFeature('Add a choice', 'sign/candle', BLANK_FEATURES.choice)}
          {adding('Add exit', 'sign/move', <EditExit {...placed} />, rooms.length < 2)}
          <Button text="Draw the room" look={{ emblem: 'menu/notes' }} to={addressOf(adventure.id, 'map', room.id)} />
        </div>
        <Parts {...placed} />
        <Switch
          text="Dark"
          on={room.dark === true}
          onChange={(dark) => amend(phone, placed, `${name}: ${dark ? 'dark' : 'lit'}`, { dark })}
        />
        <Switch
          text="Cleared"
          on={isCleared(book.value, adventure.body, room)}
          onChange={(cleared) => editAdventure(phone, adventure, { type: 'set-cleared', room: room.id, cleared })}
        />
        <div class="tiles room-adds">
          {edit('Earlier', { type: 'move-room', room: room.id, by: -1 }, index === 0)}
          {edit('Later', { type: 'move-room', room: room.id, by: 1 }, index === rooms.length - 1)}
          {edit('Duplicate room', { type: 'duplicate-room', room: room.id })}
          {edit('Remove room', { type: 'remove-room', room: room.id })}
        </div>
      </div>
    </div>
  );
}
