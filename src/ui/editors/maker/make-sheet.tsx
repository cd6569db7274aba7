import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { startMaking } from '../../../app/adventures/maker-worker';
import { go } from '../../../app/browser/routes';
import { recordsOf } from '../../../app/phone';
import { newId, rollDie } from '../../../app/random';
import { checkLength, listed, type Reading } from '../../../rules/basics';
import type { Order } from '../../../rules/crypt-master/generator/draft';
import { LENGTHS, type Length } from '../../../rules/crypt-master/generator/plans';
import { freshSeeds, storyOf } from '../../../rules/crypt-master/generator/themes';
import type { Adventure, Hero } from '../../../rules/crypt-master/model';
import { ownHeroIds, prefersScreen, type Scene } from '../../../rules/crypt-master/scene';
import type { Difficulty } from '../../../rules/crypt-master/simulator/balance';
import { questingParty, sampleParty } from '../../../rules/crypt-master/simulator/party';
import { Button, dismiss, Radios, Sheet } from '../../kit/controls';
import { Field, Form, field, useForm } from '../../kit/forms';
import { act, book, records, scene } from '../../phone';

// Making a dungeon, for the sheet that orders one and for a rumor.

export type Wish = Pick<Order, 'seed' | 'length' | 'difficulty'>;

function partyToSuit(): Hero[] {
  const questing = questingParty(scene.value);
  return questing.length > 0 ? questing : sampleParty(book.value);
}

interface Props {
  wish: Wish;
  /** Gives whether the dungeon was kept. */
  keep: (adventure: Adventure) => Promise<boolean>;
  onFault: () => void;
}

/** Works for as long as it is shown. */
export function Making({ wish, keep, onFault }: Props): VNode {
  const [share, setShare] = useState(0);
  useEffect(() => {
    const order = { ...wish, book: book.value, party: partyToSuit(), onScreen: isMadeForScreen(scene.value) };
    return startMaking(order, setShare, async (made) => (made && (await keep(made.adventure))) || onFault());
  }, []);
  return (
    <>
      <small>Playing it through, and adjusting the foes…</small>
      <progress aria-label="Making the dungeon" value={share} />
    </>
  );
}

/** With no GM, play starts on the screen's board unless the table has chosen miniatures. */
const isMadeForScreen = (now: Scene): boolean =>
  prefersScreen(now) || (now.fight.onScreen ?? ownHeroIds(now).length > 0);

export const NOT_MADE = 'The dungeon could not be made. Reload to try again.';

const LENGTH_NAMES: Record<Length, string> = { 3: 'Short', 5: 'Medium', 8: 'Long' };
const RISKS: Record<Difficulty, string> = { Easy: 'rarely', Fair: '1 time in 6', Hard: '2 times in 5' };
const SEED_LENGTH = 30;

const length = signal<Length>(5);
const difficulty = signal<Difficulty>('Fair');

/** The titles of the adventures on this phone, oldest first. */
const titlesHere = (): string[] =>
  recordsOf(records.value, 'adventure')
    .sort((a, b) => a.changedAt - b.changedAt)
    .map(({ body }) => body.name);

/** On a phone with a hero, it is kept secret until somebody chooses to be its GM. */
async function shelve(made: Adventure): Promise<boolean> {
  const body = ownHeroIds(scene.value).length > 0 ? { ...made, run: { withoutGm: true } } : made;
  const isKept = await act({ on: 'phone', type: 'adventure', id: newId(), body });
  if (isKept) {
    dismiss();
    go('adventures');
  }
  return isKept;
}

export function MakeSheet(): VNode {
  const [offered] = useState(() => freshSeeds(titlesHere(), rollDie(9000) + 999)[0] ?? '');
  const readSeed = (text: string): Reading<string> => checkLength('Seed', text.trim() || offered, SEED_LENGTH);
  const form = useForm({ seed: field('Seed', readSeed, { initial: offered }) });
  const { seed } = form.inputs;
  const [wish, setWish] = useState<Wish>();
  const [problem, setProblem] = useState('');
  const names = listed(partyToSuit().map(({ name }) => name));
  const begin = (): void => {
    const read = form.read();
    if (!read || wish) return;
    setProblem('');
    setWish({ length: length.value, difficulty: difficulty.value, seed: read.seed });
  };
  const fail = (): void => {
    setWish(undefined);
    setProblem(NOT_MADE);
  };

  const lengths = LENGTHS.map((rooms) => ({ id: String(rooms), label: LENGTH_NAMES[rooms], detail: `${rooms} rooms` }));
  const setLength = (id: string): unknown => (length.value = Number(id) as Length);
  const submit = (
    <Button text="Make it" type="submit" form="make-dungeon" class="primary" disabled={wish !== undefined} />
  );
  return (
    <Sheet title="Make a dungeon" closeLabel="Cancel" actions={submit}>
      <Form id="make-dungeon" onSubmit={begin}>
        <p class="read-aloud">{storyOf(seed.text.trim() || offered).story.rumor}</p>
        <fieldset class="stack" disabled={wish !== undefined}>
          <Radios legend="Length" width={5} choices={lengths} value={String(length.value)} onChange={setLength} />
          <Radios
            legend="Difficulty: how often someone dies"
            width={5}
            choices={(Object.keys(RISKS) as Difficulty[]).map((id) => ({ id, label: id, detail: RISKS[id] }))}
            value={difficulty.value}
            onChange={(id) => (difficulty.value = id)}
          />
          <Field of={seed} hint="Any word or number. Another seed tells another story." />
        </fieldset>
        <div class="making stack tight">
          {wish ? (
            <Making wish={wish} keep={shelve} onFault={fail} />
          ) : (
            <small role={problem ? 'alert' : undefined} class={problem ? 'problem' : undefined}>
              {problem ||
                (questingParty(scene.value).length > 0
                  ? `For ${names}, with the hit points, mana and gear that they have now.`
                  : `For a sample party of new heroes (${names}), as no living hero is here.`)}
            </small>
          )}
        </div>
      </Form>
    </Sheet>
  );
}
