import { Ellipsis } from 'lucide-preact';
import { signed } from '../../rules/basics';
import { ARMOR, type Armor, type Item, SLOTS, WEAPONS, type Weapon } from '../../rules/realmz/data/gear';
import { RULINGS } from '../../rules/realmz/data/rulings';
import { armorOn, weaponOf } from '../../rules/realmz/figures';
import { readThings, type Thing, thingText, weaponText } from '../../rules/realmz/gear';
import { THING_COUNT } from '../../rules/realmz/hero';
import { Block, Button, closing, FigureTile, IconButton, present, Sheet, SteadyList } from '../kit/controls';
import { FormSheet, field, numberField } from '../kit/forms';
import { type EmblemId, weaponEmblem } from '../kit/look';
import { Ruling } from '../kit/rulings/rulings';
import { actAs } from '../phone';
import { ArmorTile, type HeroProps } from './figure-tiles';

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
    onSubmit={(found) => actAs(id, { type: 'stow', ...found })}
  />
);

function ThingSheet({ id, thing: { name, count } }: { id: string; thing: Thing }): VNode {
  const set = (to: number): Promise<boolean> => actAs(id, { type: 'set-count', name, count: to });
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
  const spend = (name: string): Promise<boolean> => actAs(id, { type: 'use-up', name });
  return (
    <Block title="Pack">
      <Button text="Add loot" opens={<LootSheet {...props} />} />
      <SteadyList key={id}>
        {pack.map((thing) => (
          <li key={thing.name} class="line">
            <b class="label">{thingText(thing)}</b>
            <Button text="Use" about={thing.name} class="verb" onClick={() => spend(thing.name)} />
            <IconButton icon={Ellipsis} label={`More for ${thing.name}`} opens={<ThingSheet id={id} thing={thing} />} />
          </li>
        ))}
      </SteadyList>
      {pack.length === 0 && <p class="muted">Empty. Keep potions, keys, coins or anything else here.</p>}
    </Block>
  );
}

interface TileProps extends HeroProps {
  item: Item;
  emblem: EmblemId;
  detail: string;
  on: boolean;
  onClick: () => void;
}

/** Gear that the caste may not use still takes a tap, so that the refusal can say why and offer Overrule. */
function Tile({ hero, item, emblem, detail, on, onClick }: TileProps): VNode {
  const look = on || item.castes.includes(hero.caste) ? undefined : 'faint';
  return <Button text={item.name} look={{ emblem }} detail={detail} class={look} aria-pressed={on} onClick={onClick} />;
}

function WeaponTiles(props: HeroProps): VNode {
  const { id, hero } = props;
  const headingOf = ({ castes, missile }: Weapon): string =>
    castes.includes(hero.caste) ? (missile ? 'Missile' : 'Melee') : 'For other castes';
  const tile = (weapon: Weapon): VNode => {
    const on = weapon.id === hero.weapon;
    const wield = closing(() => actAs(id, { type: 'wield', item: on ? undefined : weapon.id }));
    return (
      <Tile
        {...props}
        key={weapon.id}
        item={weapon}
        emblem={weaponEmblem({ name: weapon.name, reach: weapon.missile ? ['ranged'] : [] })}
        detail={weaponText(weapon)}
        on={on}
        onClick={wield}
      />
    );
  };
  const group = (heading: string): VNode | false => {
    const tiles = WEAPONS.filter((weapon) => headingOf(weapon) === heading).map(tile);
    return (
      tiles.length > 0 && (
        <details key={heading} class="rulings" open={heading !== 'For other castes'}>
          <summary>{heading}</summary>
          <div class="cells rack">{tiles}</div>
        </details>
      )
    );
  };
  return <>{['Melee', 'Missile', 'For other castes'].map(group)}</>;
}

export const WeaponSheet = (props: HeroProps): VNode => (
  <Sheet title="Choose a weapon" topic="realmz/weapons">
    <WeaponTiles {...props} />
  </Sheet>
);

const SLOT_EMBLEMS: Record<string, EmblemId> = { Head: 'type/Humanoid', Feet: 'sign/move', Shield: 'item/shield' };

export function Gear(props: HeroProps): VNode {
  const { id, hero } = props;
  const weapon = weaponOf(hero);
  const known = [weapon, ...armorOn(hero)].map((item) => item?.id);
  const unknown = [hero.weapon, ...hero.worn].filter((item) => item && !known.includes(item));
  const tile = (piece: Armor): VNode => {
    const on = hero.worn.includes(piece.id);
    const note = piece.varies ? ' · varies by type' : piece.castes.includes(hero.caste) ? '' : ' · other castes';
    const wear = (): unknown => actAs(id, { type: 'wear', item: piece.id, worn: !on });
    return (
      <Tile
        {...props}
        key={piece.id}
        item={piece}
        emblem={SLOT_EMBLEMS[piece.slot] ?? 'item/armor'}
        detail={signed(piece.rating) + note}
        on={on}
        onClick={wear}
      />
    );
  };
  const choose = (): unknown => present(<WeaponSheet {...props} />);
  return (
    <>
      <div class="figures gear-rating">
        <FigureTile name="Weapon" value={weapon?.name ?? 'Bare hands'} onEdit={choose} />
        <ArmorTile {...props} />
      </div>
      <Pack {...props} />
      <div class="blocks">
        <Block title="Armor" topic="realmz/armor">
          {SLOTS.map((slot) => (
            <fieldset key={slot}>
              <legend>{slot}</legend>
              <div class="cells rack">{ARMOR.filter((piece) => piece.slot === slot).map(tile)}</div>
            </fieldset>
          ))}
          <Ruling>{`${RULINGS.armor} ${RULINGS.castes}`}</Ruling>
        </Block>
        <Block title="Weapons" topic="realmz/weapons">
          <WeaponTiles {...props} />
          <Ruling>{RULINGS.star}</Ruling>
        </Block>
      </div>
      {unknown.length > 0 && <p class="muted">Unknown here, so kept but without effect: {unknown.join('; ')}.</p>}
    </>
  );
}
