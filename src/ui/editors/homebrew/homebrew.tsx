import { tableRules } from '../../../app/backups/backups';
import { recordsOf } from '../../../app/phone';
import { capitalized } from '../../../rules/basics';
import { Block, Button, closing, present, RecentlyDeleted, Sheet } from '../../kit/controls';
import { FoeKinds } from '../../kit/rooms/foe-kinds-sheet';
import { HandOverSheet } from '../../kit/sharing/hand-over-sheet';
import { act, book, records } from '../../phone';
import { begun, EntryEditor, openDraft } from './entry-editor';
import { BLANKS, copiesFor, type Sort, sortOf } from './starts';

const StartSheet = ({ sort }: { sort: Sort }): VNode => (
  <Sheet
    title={`New ${sort}`}
    closeLabel="Cancel"
    actions={<Button text="From scratch" class="primary" onClick={closing(() => openDraft(BLANKS[sort]))} />}
  >
    <p>Start from a copy of:</p>
    {sort === 'foe' ? (
      <FoeKinds onAdd={(_, entry) => closing(() => openDraft({ shelf: 'foe', entry }))()} />
    ) : (
      <div class="tiles" style={{ '--tile': '7rem' }}>
        {copiesFor(book.value, sort).map((body, index) => (
          <Button key={index} text={body.entry.name} onClick={closing(() => openDraft(body))} />
        ))}
      </div>
    )}
  </Sheet>
);

const EMBLEMS = {
  foe: 'foe/goblin',
  weapon: 'item/weapon',
  armor: 'item/armor',
  item: 'item/potion',
  effect: 'power/boon',
  spell: 'power/bane',
} as const;

const remove = (id: string): Promise<boolean> => act({ on: 'phone', type: 'delete', id });

export function Homebrew({ editing }: { editing: boolean }): VNode {
  const [latest] = begun.value;
  if (editing && latest) return <EntryEditor key={latest.id} {...latest} />;
  const all = recordsOf(records.value, 'homebrew');
  const share = (): void =>
    present(<HandOverSheet title="house rules and homebrew" travelling={tableRules(records.value)} />);
  const hasNone = tableRules(records.value).length === 0;
  const kept = all.filter(({ hidden }) => !hidden);
  return (
    <>
      {begun.value.map(({ id, start, typed: { name = start.entry.name } }) => (
        <button key={id} type="button" class="lit" onClick={() => openDraft(start, id)}>
          Go on with the {sortOf(start)} that you began{name && `: ${name}`}
        </button>
      ))}
      <div class="tiles">
        {(Object.keys(BLANKS) as Sort[]).map((sort) => (
          <Button key={sort} text={`New ${sort}`} look={{ emblem: EMBLEMS[sort] }} opens={<StartSheet sort={sort} />} />
        ))}
      </div>
      <ul class="columns">
        {kept.map(({ id, body }) => (
          <li key={id} class="line">
            <span class="label">
              <b>{body.entry.name}</b> <small>{capitalized(sortOf(body))}</small>
            </span>
            <Button text="Delete" about={body.entry.name} class="quiet" onClick={() => remove(id)} />
            <Button text="Edit" about={body.entry.name} onClick={() => openDraft(body, id)} />
          </li>
        ))}
      </ul>
      <Block title="Share with the players">
        <p class="muted">Sends this phone’s house rules and homebrew as a QR code, a link or a file.</p>
        <Button text="Share house rules and homebrew" class="primary" disabled={hasNone} onClick={share} />
      </Block>
      <RecentlyDeleted among={all} />
    </>
  );
}
