import { signal } from '@preact/signals';
import { Search } from 'lucide-preact';
import type { ComponentProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalized } from '../../../rules/basics';
import { attemptsIn, numbersIn, searchOf, untakenText } from '../../../rules/crypt-master/dungeon/attempts';
import { trapWarning } from '../../../rules/crypt-master/dungeon/descriptions';
import { countText, SEARCH_COUNT } from '../../../rules/crypt-master/dungeon/endings';
import { isFound, isLive, stateOf, trapsOn, waitsFor } from '../../../rules/crypt-master/dungeon/features';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import { cheapest } from '../../../rules/crypt-master/map/squares';
import type { Adventure, Attempt, DungeonView, Feature, Trial, Verdict } from '../../../rules/crypt-master/model';
import { ELSEWHERE } from '../../../rules/crypt-master/model';
import { briefName, enemiesStanding, hitPointsLeft, living } from '../../../rules/crypt-master/queries';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries/check-odds';
import { isHere, isWithoutGm, nameOf, type Place, placeNow, type Scene } from '../../../rules/crypt-master/scene';
import { heroesAble, rankedFor } from '../../../rules/crypt-master/tactics/heroes';
import { fightersOf } from '../../../rules/crypt-master/turn/order';
import { holdersOf } from '../../../rules/crypt-master/turn/state';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { Button, closing, OptionButton, Sheet } from '../../kit/controls';
import { CreatureToken } from '../../kit/look';
import { FeatureIcon } from '../../kit/map/symbols';
import { FeatureText } from '../../kit/rooms/feature-text';
import { act, currentHero, managing, modifier, scene } from '../../phone';
import { Tile } from './room-parts';

// What the players can try in the open room.

/** Who tries things and goes first. With nobody chosen, the best at each thing tries it, and the sturdiest leads. */
export const chosenHero = signal<string | undefined>(undefined);

export const ownHeroes = (now: Scene): string[] => heroesAble(now).filter((id) => isHere(now, id));

/** Who might act: with a GM, the hero in hand. With none, that one first, or in a fight whoever has the turn. */
export function actorsIn(now: Scene): string[] {
  const own = ownHeroes(now);
  if (!isWithoutGm(now)) return own.filter((id) => id === currentHero.value?.id);
  const chosen = (enemiesStanding(now) > 0 ? holdersOf(now)[0] : chosenHero.value) ?? '';
  if (own.includes(chosen)) return [chosen];
  return own.toSorted((a, b) => Number(b === currentHero.value?.id) - Number(a === currentHero.value?.id));
}

export const leaderIn = (now: Scene): string => cheapest(actorsIn(now), (id) => -hitPointsLeft(now, id)) ?? '';

/** `words` say its state. */
type TryProps = ComponentProps<typeof Tile> & { words: (string | false | undefined)[]; attempt?: Attempt };

/** By whoever is best at it, of those who might act. */
export function tryAttempt(now: Scene, attempt: Attempt): unknown {
  const [[actor], { feature }] = [rankedFor(now, actorsIn(now), attempt), attempt];
  return (
    actor && act({ on: 'creature', actor, ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) })
  );
}

function TryTile({ words, attempt, ...face }: TryProps): VNode {
  const now = scene.value;
  const [actor] = attempt ? rankedFor(now, actorsIn(now), attempt) : [];
  if (!attempt || !actor) return <Tile {...face} detail={words.filter(Boolean).join(' · ')} look="spent" />;

  const [best = actor] = enemiesStanding(now) > 0 ? [] : rankedFor(now, [actor, ...heroesAble(now)], attempt);
  const check = trialCheck(now, actor, attempt);
  const odds =
    check && `${briefName(now, actor)}: ${prospectText(prospectOf(now, actor, modified(check, modifier.value)))}`;
  const detail = [odds, best !== actor && `${briefName(now, best)} is better`, ...words].filter(Boolean).join(' · ');
  return <Tile {...face} detail={detail} onClick={() => tryAttempt(now, attempt)} />;
}

/** In milliseconds. What has just been used up keeps its place for so long, so that a second tap finds nothing new there. */
const LINGERS = 1500;

function useGone(spent: string[]): string[] {
  const [gone, setGone] = useState(spent);
  useEffect(() => {
    const timer = setTimeout(() => setGone(spent), LINGERS);
    return () => clearTimeout(timer);
  }, [spent.join()]);
  return gone.filter((id) => spent.includes(id));
}

/** `all` adds the search, and what cannot be tried yet. */
export function FeatureTiles({ view, all }: { view: DungeonView; all?: boolean }): VNode {
  const [room, attempts] = [roomHere(view), attemptsIn(view)];
  const numbers = scene.value.fight.board && all ? numbersIn(view) : undefined;
  const gone = useGone(room?.features.flatMap(({ id, state }) => (isLive(state) ? [] : id)) ?? []);
  const cost = countText(view.countdowns, SEARCH_COUNT);
  const search = room?.searched ? { words: ['Searched'] } : { words: [cost && `Costs ${cost}.`], attempt: attempts[0] };
  return (
    <>
      {room?.features
        .toSorted((a, b) => Number(a.brings === 'rest') - Number(b.brings === 'rest'))
        .map((feature) => {
          const { id, name, kind, state, waits = '', brings, stakes } = feature;
          const attempt = attempts.find((each) => each.feature === id);
          const ends = attempt && brings === 'ending' && 'Ends the adventure';
          const words = [
            stateText(kind, state),
            capitalized(waits),
            attempt && stakes,
            ends,
            ends && untakenText(view),
          ];
          const tile = { name, words, attempt, number: numbers?.get(id), wide: brings !== 'rest' };
          return (
            (attempt || (all && !gone.includes(id))) && (
              <TryTile key={id} icon={<FeatureIcon {...feature} />} {...tile} />
            )
          );
        })}
      {all && <TryTile icon={Search} name="Search the room" {...search} />}
    </>
  );
}

interface WhoProps {
  trial: Trial;
  onPick: (ids: string[]) => () => void;
  several?: boolean;
}

/** Who does it. Each rolls here, on a linked phone, or when told. */
function Who({ trial, onPick, several }: WhoProps): VNode {
  const now = scene.value;
  const party = living(now, fightersOf(now));
  const option = (id: string): VNode => {
    const check = now.creatures.has(id) && trialCheck(now, id, trial);
    const odds = check ? prospectText(prospectOf(now, id, check)) : now.creatures.has(id) ? '' : 'told aloud';
    const token = <CreatureToken id={id} />;
    return <OptionButton key={id} text={nameOf(now, id)} token={token} detail={odds} onClick={onPick([id])} />;
  };
  return (
    <div class="stack tight">
      {party.map(option)}
      {several && party.length > 1 && <OptionButton text="Everyone" onClick={onPick(party)} />}
      <OptionButton text="Someone else" detail="told aloud" onClick={onPick([ELSEWHERE])} />
    </div>
  );
}

export function SearchSheet({ place: { room } }: { place: Place }): VNode {
  const found = closing(managing({ type: 'tried', attempt: { room: room.id }, verdict: 'passed' }));
  return (
    <Sheet title="Search the room: who?" topic="action/search" closeLabel="Cancel">
      <Who trial={searchOf(room.id, room.search)} onPick={([id = '']) => closing(managing({ type: 'put-to', id }))} />
      <Button text="They find it all, with no roll" class="quiet" onClick={found} />
    </Sheet>
  );
}

/** Whether it matters who does it. */
function needsSomeone(adventure: Adventure, feature: Feature): boolean {
  const { task, check, success: { first, steps, everyone, treasure } = {} } = feature;
  const isPersonal = first === 'hero' || (steps?.length && !everyone) || treasure?.items.length;
  return Boolean(task ?? check ?? (isPersonal || trapsOn(adventure, feature).length));
}

/** What a feature does, who tries it, and the GM's say over it. */
export function FeatureSheet({ place, feature }: { place: Place; feature: Feature }): VNode {
  const { adventure, room } = place;
  const { id, name, kind, task, check, save } = feature;
  const state = stateOf(adventure, feature);
  const hasRoll = Boolean(task ?? check);
  const [springing, setSpringing] = useState(kind === 'trap' && !hasRoll);
  const decide = (verdict: Verdict): (() => void) =>
    closing(managing({ type: 'tried', attempt: { room: room.id, feature: id }, verdict }));
  const put = ([who = ELSEWHERE]: string[]): (() => void) =>
    closing(managing({ type: 'put-to', id: who, feature: id }));
  const spring = (ids: string[]): (() => void) => closing(managing({ type: 'spring', feature: id, ids }));
  const byHand = (label: string, onClick: () => void): VNode => <Button text={label} class="quiet" onClick={onClick} />;
  const isAsked = springing || needsSomeone(adventure, feature);
  const question = springing ? 'who is caught?' : isAsked ? 'who?' : '';
  const title = [name, isLive(state) ? question : stateText(kind, state).toLowerCase()].filter(Boolean).join(': ');
  const warning = isLive(state) && trapWarning(place, feature);
  const doIt = isLive(state) && !isAsked && <Button text="Do it" class="primary" onClick={put([])} />;
  return (
    <Sheet title={title} closeLabel="Cancel" actions={doIt} focusKey={springing}>
      {warning && <p class="warning">{warning}</p>}
      <FeatureText adventure={adventure} feature={feature} />
      {isLive(state) && springing && <Who several trial={{ check: save }} onPick={spring} />}
      {isLive(state) && isAsked && !springing && <Who trial={feature} onPick={put} />}
      <div class="tiles" style={{ '--tile': '6rem' }}>
        {!isFound(adventure, feature) && byHand('Reveal', closing(managing({ type: 'show', id })))}
        {isLive(state) && kind === 'trap' && !springing && byHand('Spring it', () => setSpringing(true))}
        {isLive(state) &&
          (hasRoll || kind === 'trap') &&
          byHand(kind === 'trap' ? 'Disarmed' : 'It works', decide('passed'))}
        {isLive(state) && hasRoll && kind !== 'trap' && byHand('It fails', decide('failed'))}
        {state !== 'untouched' && byHand('Reset', closing(managing({ type: 'reset', id })))}
      </div>
    </Sheet>
  );
}

/** For the GM: what the room offers once one foe is left. */
export function LastFoeCue(): VNode | null {
  const place = placeNow(scene.value);
  const cue = place?.room.features.find((each) => each.when === 'last-foe' && isLive(stateOf(place.adventure, each)));
  if (!place || !cue || waitsFor(scene.value, place, cue)) return null;
  return <Button text={cue.name} class="lit" opens={<FeatureSheet place={place} feature={cue} />} />;
}
