import { checkLength, listed, NOTES_LENGTH, readName } from '../../rules/basics';
import type { PhoneCommand } from '../../rules/commands';
import type { Book } from '../../rules/crypt-master/book';
import { type Hero, type Homebrew, isHero } from '../../rules/crypt-master/model';
import { carriedBy, equippedOn, heroOf } from '../../rules/crypt-master/scene';
import { cautionsAbout } from '../../rules/crypt-master/wording/power-text';
import { insist, type Rolling, refuse } from '../../rules/dice/rolling';
import { rollTray } from '../../rules/dice/tray';
import { headline, report, say } from '../../rules/results/telling';
import { type Records, recordsOf, type SavedRecord, titleOf } from '../../storage/records';
import { homebrewUsedBy } from '../../storage/related-records';
import { CRYPT_RECORD, sceneOf } from '../scene';

// What a result says when homebrew changes under the heroes who carry it.

function changesFor(book: Book, was: Hero, hero: Hero): string[] {
  return hero.gear.flatMap(({ item, name, equipped }) => {
    const old = carriedBy(was, item);
    const slot = book.items.get(item)?.slot;
    const rival = equippedOn(book, hero).find(([, each]) => each.slot === slot)?.[1];
    const reason = rival ? `${rival.name} is already in that place` : 'it is no longer something to wear';
    return [
      old && old.name !== name && `${hero.name}’s ${old.name} is now ${name}.`,
      old?.equipped && !equipped && `${hero.name} puts away ${name}: ${reason}.`,
      !old?.equipped && equipped && `${hero.name} has ${name} in use again.`,
    ].filter((line) => typeof line === 'string');
  });
}

/** Only of heroes whose own records stay as they were. */
export function gearChanges(before: Records, after: Records): string[] {
  const [then, now] = [sceneOf(before), sceneOf(after)];
  return [...now.creatures].flatMap(([id, hero]) =>
    isHero(hero) && before.get(id) === after.get(id) ? changesFor(now.book, heroOf(then, id), hero) : [],
  );
}

function* sayHomebrewChanges(before: Records, after: Records, body: Homebrew): Rolling<void> {
  for (const line of [...cautionsAbout(sceneOf(after).book, body), ...gearChanges(before, after)]) yield* say(line);
}

// The rules for commands on whole records, which are the same in both games.

const put = (records: Records, record: SavedRecord): Records => new Map(records).set(record.id, record);

/** A deleted adventure's room is no longer open, or dark. Its foes stay in the fight. */
function withoutRoomsOf(records: Records, id: string): Records {
  const [fight] = recordsOf(records, 'fight');
  if (fight?.body.rooms?.at(-1)?.adventure !== id) return records;
  return put(records, { ...fight, body: { ...fight.body, rooms: undefined, dark: undefined } });
}

type Removal = 'delete' | 'bring-back' | 'purge';

function* deleteOrBringBack(records: Records, record: SavedRecord, type: Removal): Rolling<Records> {
  const who = titleOf(record);
  if (type === 'bring-back') {
    yield* report({ who, what: 'Bring back', headline: `${who} is back`, tone: 'good' });
    return put(records, { ...record, hidden: undefined });
  }
  if (type === 'delete') {
    yield* report({ who, what: 'Delete', headline: `${who} deleted` });
    yield* say('Recently deleted can bring it back.');
    return put(withoutRoomsOf(records, record.id), { ...record, hidden: true });
  }
  yield* report({ who, what: 'Purge', headline: `${who} purged` });
  const users = [...records.values()].filter((each) => homebrewUsedBy(each).includes(record.id));
  if (users.length > 0) yield* refuse(`It is still in use by ${listed(users.map(titleOf))}.`);
  yield* say('A copy is kept in Settings, under Earlier copies.');
  return new Map([...records].filter(([id]) => id !== record.id));
}

function* rewrite(records: Records, record: SavedRecord, type: 'rename' | 'notes', text: string): Rolling<Records> {
  if (record.kind !== 'hero') return yield* refuse('Only a hero has that.');
  yield* report({ who: record.body.name, what: type === 'rename' ? 'Rename' : 'Edit notes' });
  const edit =
    type === 'rename'
      ? { name: yield* insist(readName(text)) }
      : { notes: yield* insist(checkLength('Notes', text, NOTES_LENGTH)) };
  yield* headline(edit.name ? `Now ${edit.name}` : 'Notes saved');
  return put(records, { ...record, body: { ...record.body, ...edit } } as SavedRecord);
}

type RecordCommand = Exclude<PhoneCommand, { type: 'edit-adventure' }>;

export function* changeRecords(records: Records, action: RecordCommand): Rolling<Records> {
  switch (action.type) {
    case 'dismiss':
      yield* report({ who: 'Live table', what: action.what, headline: action.what });
      if (action.words) yield* say(action.words);
      return records;
    case 'tray':
      yield* rollTray(action.notation);
      return records;
    case 'house-rules': {
      const [current] = recordsOf(records, 'house-rules');
      yield* report({ who: 'House rules', what: action.what, headline: action.what });
      const body = { ...current?.body, ...action.rules };
      return put(records, { ...CRYPT_RECORD, id: action.id, ...current, kind: 'house-rules', body });
    }
    case 'homebrew':
    case 'adventure': {
      const record = { ...CRYPT_RECORD, id: action.id, kind: action.type, body: action.body } as SavedRecord;
      const who = titleOf(record);
      yield* report({ who, what: `Save ${action.type}`, headline: `${who} saved`, tone: 'good' });
      if (action.type === 'homebrew') yield* sayHomebrewChanges(records, put(records, record), action.body);
      return put(records, record);
    }
    default: {
      const record = records.get(action.id) ?? (yield* refuse('That is no longer on this phone.'));
      return yield* 'text' in action
        ? rewrite(records, record, action.type, action.text)
        : deleteOrBringBack(records, record, action.type);
    }
  }
}
