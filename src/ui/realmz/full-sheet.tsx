import { grouped } from '../../rules/basics';
import { roundText } from '../../rules/realmz/combat';
import { RULINGS } from '../../rules/realmz/data/rulings';
import { armorOn, staminaLeft, turningChance, turningLevel, weaponOf } from '../../rules/realmz/figures';
import { thingText } from '../../rules/realmz/gear';
import { progressText } from '../../rules/realmz/sheet';
import { ATTRIBUTES, type Attribute, LABELS, SAVES, SPECIAL_ACTIONS } from '../../rules/realmz/vocabulary';
import { Block, Button, Notes } from '../kit/controls';
import { RenameSheet } from '../kit/creature/stat-tile';
import { heroLook, KIN, Nameplate } from '../kit/look';
import { Ruling } from '../kit/rulings/rulings';
import { CheckTile, CombatTiles, EditableTile, type HeroProps } from './figure-tiles';
import { OriginSheet } from './new-hero';
import { PointsTile } from './spells';
import { AwardSheet } from './standing';

const USES: Partial<Record<Attribute, string>> = {
  brawn: 'To hit and damage',
  knowledge: 'Sorcerer and Enchanter spells',
  judgement: 'Priest and Crusader spells',
  agility: 'Armor rating',
};

export function FullSheet(props: HeroProps): VNode {
  const { id, hero } = props;
  const carried = [weaponOf(hero), ...armorOn(hero)].flatMap((item) => item?.name ?? []);
  const turning = turningChance(hero, 0);
  const stamina = `${staminaLeft(hero)} of ${hero.stamina}`;
  return (
    <div class="blocks full-sheet">
      <section class="stack tight">
        <Nameplate look={heroLook({ class: KIN[hero.caste] })} name={hero.name}>
          {hero.race} {hero.caste} · Realmz
        </Nameplate>
        <div class="tiles no-print" style={{ '--tile': '5.5rem' }}>
          <Button text="Rename" class="faint" opens={<RenameSheet id={id} name={hero.name} />} />
          <Button text="Caste, race" class="faint" opens={<OriginSheet {...props} />} />
          <Button text="Print" class="faint" onClick={() => print()} />
        </div>
        <div class="figures stamina">
          <EditableTile {...props} name="Stamina" value={stamina} edits={['stamina', 'damage']} />
          {ATTRIBUTES.map((key) => (
            <EditableTile {...props} key={key} name={LABELS[key]} value={hero[key]} working={USES[key]} edits={[key]} />
          ))}
        </div>
      </section>
      <Block title="Progress" topic="realmz/victory-points">
        <div class="figures">
          <EditableTile {...props} name="Level" value={hero.level} edits={['level']} />
          <EditableTile
            {...props}
            name="Victory Points"
            value={grouped(hero.victory)}
            working={progressText(hero)}
            edits={['victory']}
            ruling={RULINGS.victory}
          />
          <PointsTile {...props} />
        </div>
        <Button text="Award Victory Points" class="no-print" opens={<AwardSheet {...props} />} />
      </Block>
      <Block title="Combat" topic="realmz/to-hit">
        <div class="figures">
          <CombatTiles {...props} />
          <EditableTile
            {...props}
            name="Round"
            value={hero.round}
            working={roundText(hero)}
            edits={['round']}
            ruling={RULINGS.attacks}
          />
          {turningLevel(hero) > 0 && (
            <EditableTile
              {...props}
              name="Turning"
              value={`${turning.needs}%`}
              working={`${turning.working}, before toughness`}
              edits={['turnMargin']}
              ruling={RULINGS.turning}
            />
          )}
        </div>
        <Ruling>{RULINGS.toHit}</Ruling>
      </Block>
      <Block title="Special actions" topic="realmz/special-actions">
        <div class="figures">
          {SPECIAL_ACTIONS.map((check) => (
            <CheckTile {...props} key={check} check={check} />
          ))}
        </div>
        <Ruling>{RULINGS.actions}</Ruling>
      </Block>
      <Block title="Saves" topic="realmz/saves">
        <div class="figures">
          {SAVES.map((check) => (
            <CheckTile {...props} key={check} check={check} />
          ))}
        </div>
        <Ruling>{RULINGS.saves}</Ruling>
      </Block>
      <Block title="In use">
        <p class="card">{carried.join(', ') || 'Nothing'}</p>
      </Block>
      {Boolean(hero.pack?.length) && (
        <Block title="Pack">
          <p class="card">{hero.pack?.map(thingText).join(', ')}</p>
        </Block>
      )}
      {hero.spells.length > 0 && (
        <Block title="Spells">
          <p class="card">{hero.spells.map(({ name, level }) => `${name} (${level})`).join(', ')}</p>
        </Block>
      )}
      <Notes id={id} saved={hero.notes} />
    </div>
  );
}
