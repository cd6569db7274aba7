import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startMaking } from '../../../app/adventures/maker-worker';
import { go } from '../../../app/browser/routes';
import { recordsOf } from '../../../app/phone';
import { newId, rollDie } from '../../../app/random';
import type { Order } from '../../../rules/crypt-master/generator/draft';
import type { Made } from '../../../rules/crypt-master/generator/make';
import { LENGTHS, type Length } from '../../../rules/crypt-master/generator/plans';
import { freshSeeds, storyOf } from '../../../rules/crypt-master/generator/themes';
import { prefersScreen } from '../../../rules/crypt-master/scene/scene';
import type { Difficulty } from '../../../rules/crypt-master/simulator/fill';
import { questingParty, sampleParty } from '../../../rules/crypt-master/simulator/party';
import { checkLength, type Reading } from '../../../rules/typed-input';
import { listed } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { Radios } from '../../kit/controls/radios';
import { dismiss, Sheet } from '../../kit/controls/sheet';
import { field } from '../../kit/forms/editor';
import { Field, Form } from '../../kit/forms/fields';
import { useForm } from '../../kit/forms/use-form';
import { act, book, records, scene } from '../../phone';

const LENGTH_NAMES: Record<Length, string> = { 3: 'Short', 5: 'Medium', 8: 'Long' };
const RISKS: Record<Difficulty, string> = { Easy: 'rarely', Fair: '1 time in 6', Hard: '2 times in 5' };
const SEED_LENGTH = 30;

const length = signal<Length>(5);
const difficulty = signal<Difficulty>('Fair');

/** The titles of the adventures on this phone, oldest first. */
export const titlesHere = (): string[] =>
  recordsOf(records.value, 'adventure')
    .sort((a, b) => a.changedAt - b.changedAt)
    .map(({ body }) => body.name);

export function MakeSheet({ seed: given }: { seed?: string }): VNode {
  const [offered] = useState(() => given ?? freshSeeds(titlesHere(), rollDie(9000) + 999)[0] ?? '');
  const readSeed = (text: string): Reading<string> => checkLength('Seed', text.trim() || offered, SEED_LENGTH);
  const form = useForm({ seed: field('Seed', readSeed, { initial: offered }) });
  const { seed } = form.inputs;
  const [order, setOrder] = useState<Order>();
  const [share, setShare] = useState(0);
  const [problem, setProblem] = useState('');
  const questing = questingParty(scene.value);
  const party = questing.length > 0 ? questing : sampleParty(book.value);
  const names = listed(party.map(({ name }) => name));

  useEffect(() => {
    if (!order) return undefined;
    const keep = async (made?: Made): Promise<void> => {
      if (made && (await act({ on: 'phone', type: 'adventure', id: newId(), body: made.adventure }))) {
        dismiss();
        return go('adventures');
      }
      setOrder(undefined);
      setProblem('The dungeon could not be made. Reload to try again.');
    };
    return startMaking(order, setShare, keep);
  }, [order]);

  const begin = (): void => {
    const read = form.read();
    if (!read || order) return;
    setShare(0);
    setProblem('');
    setOrder({
      book: book.value,
      party,
      length: length.value,
      difficulty: difficulty.value,
      seed: read.seed,
      onScreen: prefersScreen(scene.value),
    });
  };
  return (
    <Sheet
      title="Make a dungeon"
      closeLabel="Cancel"
      actions={
        <Button text="Make it" type="submit" form="make-dungeon" class="primary" disabled={order !== undefined} />
      }
    >
      <Form id="make-dungeon" onSubmit={begin}>
        <p class="read-aloud">{storyOf(seed.text.trim() || offered).story.rumor}</p>
        <fieldset class="stack" disabled={order !== undefined}>
          <Radios
            legend="Length"
            width={5}
            choices={LENGTHS.map((rooms) => ({
              id: String(rooms),
              label: LENGTH_NAMES[rooms],
              detail: `${rooms} rooms`,
            }))}
            value={String(length.value)}
            onChange={(id) => {
              length.value = Number(id) as Length;
            }}
          />
          <Radios
            legend="Difficulty: how often someone dies"
            width={5}
            choices={(Object.keys(RISKS) as Difficulty[]).map((id) => ({ id, label: id, detail: RISKS[id] }))}
            value={difficulty.value}
            onChange={(id) => {
              difficulty.value = id;
            }}
          />
          <Field of={seed} hint="Any word or number. Another seed tells another story." />
        </fieldset>
        <div class="making stack tight">
          <small role={problem ? 'alert' : undefined} class={problem ? 'problem' : undefined}>
            {problem ||
              (order
                ? 'Playing it through, and adjusting the foes…'
                : questing.length > 0
                  ? `For ${names}, with the hit points, mana and gear that they have now.`
                  : `For a sample party of new heroes (${names}), as no living hero is here.`)}
          </small>
          {order && <progress aria-label="Making the dungeon" value={share} />}
        </div>
      </Form>
    </Sheet>
  );
}
