// The Table while a fight is played on the screen's board.

import { Ellipsis, List, Move } from 'lucide-preact';
import { go } from '../../../app/browser/routes';
import { defendsAtOnce } from '../../../app/phone';
import { fieldOf, placeOn } from '../../../rules/crypt-master/board/field';
import { isPlaced } from '../../../rules/crypt-master/model';
import { enemiesStanding, hasFallen, isDead, isDecided, statOf } from '../../../rules/crypt-master/queries';
import { stragglerOf } from '../../../rules/crypt-master/queries/fight-state';
import { foeAt, isEnemy, isHeroAt, isMasked, isWithoutGm, nameOf } from '../../../rules/crypt-master/scene';
import { fromTheTurn } from '../../../rules/crypt-master/turn/order';
import { hasTheTurn, turnHolderName, turnId } from '../../../rules/crypt-master/turn/state';
import { healthOf } from '../../../rules/crypt-master/wording/row-text';
import { aiming } from '../../kit/board/aiming';
import { Button, IconButton } from '../../kit/controls';
import { PotionsButton } from '../../kit/creature/ability-row';
import { StandInButton } from '../../kit/heroes/stand-in';
import { CreaturePips, CreatureToken, Emblem } from '../../kit/look';
import { Result } from '../../kit/result/result';
import { forParty } from '../../kit/rooms/party-commands';
import { TurnButton } from '../../kit/turn/turn-button';
import { currentHero, phone, scene } from '../../phone';
import { LastFoeCue } from '../dungeon/try-sheet';
import { FightMenu } from '../fight/fight-menu';
import { PartyMenu } from '../no-gm/party-menu';
import { EndFightButton } from '../turn/turn-panel';
import { ORDER_IN_FULL } from './board-choice';
import { actorOn, picked, placing } from './hand';
import { type Offer, spellAimed } from './offers';
import { RoomBoard } from './room-board';
import { CastButton, Prompt, TurnBar } from './turn-bar';

/** A foe with this many attack dice shows them. */
const HEAVY = 3;

function HeavyDice({ id }: { id: string }): VNode | null {
  const now = scene.value;
  const dice = isEnemy(now, id) && !isMasked(now, id) ? statOf(now, id, 'ATT') : 0;
  return dice < HEAVY ? null : (
    <b class="count" aria-hidden="true">
      <Emblem of="item/weapon" />
      {dice}
    </b>
  );
}

/** It starts with whoever has the turn. A tap on one does what a tap on its square would, so foes in reach are buttons too. */
function OrderStrip({ offerAt }: { offerAt: (index: number) => Offer | undefined }): VNode {
  const now = scene.value;
  return (
    <ol key={turnId(now)} class="scroller order-strip" aria-label="Turn order">
      {fromTheTurn(now)
        .filter((id) => !(foeAt(now, id) && isDead(now, id)))
        .map((id) => {
          const offer = isDead(now, id) ? undefined : offerAt(placeOn(now, id));
          const health = healthOf(now, id);
          return (
            <li key={id} class={isDead(now, id) ? 'dead' : undefined} aria-current={hasTheTurn(now, id) || undefined}>
              <button
                type="button"
                class={offer?.look}
                onClick={offer?.tap ?? (() => now.host || go(`table/${encodeURIComponent(id)}`))}
              >
                <span class="unseen">
                  {[nameOf(now, id), health && `${health.left}/${health.most}`, offer?.look && offer.words]
                    .filter(Boolean)
                    .join(', ')}
                </span>
                <CreatureToken id={id} />
                <CreaturePips id={id} />
                <HeavyDice id={id} />
              </button>
            </li>
          );
        })}
    </ol>
  );
}

const togglePlacing = (): unknown => (placing.value = !placing.value);

function Tools(): VNode {
  const now = scene.value;
  return (
    <>
      {!now.host && !isWithoutGm(now) && (
        <IconButton icon={Move} label="Place pieces" aria-pressed={placing.value} onClick={togglePlacing} />
      )}
      {isWithoutGm(now) ? (
        <IconButton icon={Ellipsis} label="More for the adventure" opens={<PartyMenu />} />
      ) : now.host ? (
        <a class="button icon" href="#/table/order" aria-label={ORDER_IN_FULL}>
          <List />
        </a>
      ) : (
        <IconButton icon={Ellipsis} label="More for the fight" opens={<FightMenu />} />
      )}
    </>
  );
}

function Hand(): VNode {
  const now = scene.value;
  const [field, actor] = [fieldOf(now), actorOn(now)];
  const piece = nameOf(now, picked.value) || 'Place pieces';
  if (placing.value) return <Prompt text={piece} hint="Tap a piece, then any square." emblem="sign/move" />;
  const isWon = enemiesStanding(now) === 0 && !aiming.value;
  const end = hasFallen(now) ? 'The party has fallen' : isWon && 'The fight is won';
  if (field && actor && !end) return <TurnBar field={field} id={actor} />;
  const emblem = isWon ? 'sign/level' : 'condition/stilled';
  return <Prompt text={end || `Turn of ${turnHolderName(now)}`} hint={`Round ${now.fight.round}`} emblem={emblem} />;
}

export function BoardFight(): VNode {
  const now = scene.value;
  const [spell, actor] = [spellAimed(now), actorOn(now)];
  const isWon = isDecided(now) && enemiesStanding(now) > 0 && !hasFallen(now);
  const takeLoot = forParty({ type: 'take-loot' });
  const own = now.host && !isWithoutGm(now) ? currentHero.value?.id : undefined;
  return (
    <div class={aiming.value ? 'board-fight aiming' : 'board-fight'}>
      <RoomBoard>
        {(offerAt) => (
          <div class="row board-top">
            <OrderStrip offerAt={offerAt} />
            <Tools />
          </div>
        )}
      </RoomBoard>
      <Result withoutMove>{isWithoutGm(now) ? <StandInButton /> : !now.host && <LastFoeCue />}</Result>
      <div class="hand">
        <Hand />
      </div>
      <div class="row onward">
        {isWithoutGm(now) ? (
          isWon ? (
            <Button text="Take the loot" class="lit" onClick={takeLoot} />
          ) : (
            stragglerOf(now) && !hasFallen(now) && <Button text="Spare it" detail="lose its gold" onClick={takeLoot} />
          )
        ) : (
          !now.host && (isDecided(now) || enemiesStanding(now) === 0) && <EndFightButton />
        )}
        {spell && isPlaced(spell) ? (
          <CastButton spell={spell} />
        ) : (
          <TurnButton hero={own} orders={{ atOnce: defendsAtOnce(phone) }} />
        )}
        {actor && isHeroAt(now, actor) && enemiesStanding(now) > 0 && <PotionsButton id={actor} />}
      </div>
    </div>
  );
}

/** Before and between fights, among the Table's other parts. */
export function BoardAtRest(): VNode {
  const now = scene.value;
  const spell = spellAimed(now);
  return (
    <div class="stack tight">
      <RoomBoard />
      {(aiming.value || placing.value) && <Hand />}
      {spell && isPlaced(spell) && <CastButton spell={spell} />}
      {!now.host && !isWithoutGm(now) && (
        <Button icon={Move} text="Place pieces" class="quiet" aria-pressed={placing.value} onClick={togglePlacing} />
      )}
    </div>
  );
}
