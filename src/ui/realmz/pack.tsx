import { Ellipsis } from 'lucide-preact';
import { readThings, type Thing, thingText } from '../../rules/realmz/gear';
import { THING_COUNT } from '../../rules/realmz/hero';
import { Block, Button, closing, IconButton, SteadyList } from '../kit/controls';
import { field, numberField } from '../kit/forms/editor';
import { FormSheet } from '../kit/forms/form-sheet';
import { act } from '../phone';
import type { HeroProps } from './hero-props';

const Understood = ({ things }: { things?: Thing[] }): VNode =>
  things ? (
    <ul class="stack tight" aria-label="To be added">
      {things.map((thing) => (
        <li key={thing.name}>
          <b>{thingText(thing)}</b>
        </li>
      ))}
    </ul>
  ) : (
    <p class="muted">Type one thing or a list, such as 20 arrows, a key and 50 gold.</p>
  );

const LootSheet = ({ id, hero }: HeroProps): VNode => (
  <FormSheet
    title="Add loot"
    submit="Add"
    fields={{ things: field<Thing[]>('What did you find?', (text) => readThings(hero, text)) }}
    preview={Understood}
    onSubmit={(found) => act({ on: 'realmz', actor: id, type: 'stow', ...found })}
  />
);

function ThingSheet({ id, thing: { name, count } }: { id: string; thing: Thing }): VNode {
  const set = (to: number): Promise<boolean> => act({ on: 'realmz', actor: id, type: 'set-count', name, count: to });
  return (
    <FormSheet
      title={name}
      submit="Save"
      fields={{ count: numberField('Count', [0, THING_COUNT[1]]) }}
      start={{ count }}
      onSubmit={(values) => set(values.count)}
    >
      <Button text={count > 1 ? 'Drop all' : 'Drop'} class="quiet" onClick={closing(() => set(0))} />
    </FormSheet>
  );
}

export function Pack(props: HeroProps): VNode {
  const [{ id }, { pack = [] }] = [props, props.hero];
  return (
    <Block title="Pack">
      <Button text="Add loot" opens={<LootSheet {...props} />} />
      <SteadyList key={id}>
        {pack.map((thing) => (
          <li key={thing.name} class="line">
            <b class="label">{thingText(thing)}</b>
            <Button
              text="Use"
              about={thing.name}
              class="verb"
              onClick={() => act({ on: 'realmz', actor: id, type: 'use-up', name: thing.name })}
            />
            <IconButton icon={Ellipsis} label={`More for ${thing.name}`} opens={<ThingSheet id={id} thing={thing} />} />
          </li>
        ))}
      </SteadyList>
      {pack.length === 0 && <p class="muted">Empty. Keep potions, keys, coins or anything else here.</p>}
    </Block>
  );
}
