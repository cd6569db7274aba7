// The open room's board: the scene, as the drawing takes it.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalized, counted, span } from '../../../rules/basics';
import { type Field, fieldOf, iceLeft, indexOf, placeOn, squareAt } from '../../../rules/crypt-master/board/field';
import { allSpells } from '../../../rules/crypt-master/book';
import { attemptsIn, numbersIn } from '../../../rules/crypt-master/dungeon/attempts';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import { cheapest, distance, isAmong, isSame, squareName, squaresOf } from '../../../rules/crypt-master/map/squares';
import type { DungeonView, Layout, Square } from '../../../rules/crypt-master/model';
import { enemiesStanding, hitPointsLeft, isDead, statOf } from '../../../rules/crypt-master/queries';
import { shownBlow, shownBlows, stageEnds, stagesOver } from '../../../rules/crypt-master/queries/fight-state';
import type { Scene } from '../../../rules/crypt-master/scene';
import { foeAt, foeIds, isEnemy, isInTheDark, isMasked, isWithoutGm, nameOf } from '../../../rules/crypt-master/scene';
import { holdersOf, turnId } from '../../../rules/crypt-master/turn/state';
import { jobText } from '../../../rules/crypt-master/wording/row-text';
import { aiming } from '../../kit/board/aiming';
import { Board, type Cell, type Piece } from '../../kit/board/board';
import { freeRock, groundOf, Props } from '../../kit/board/ground';
import { retell } from '../../kit/board/motion';
import { liveExtras } from '../../kit/live-extras';
import { ConditionEmblems, Emblem, lookAt, STRANGER } from '../../kit/look';
import { ExitSymbol, FeatureSymbol } from '../../kit/map/symbols';
import { forParty } from '../../kit/rooms/party-commands';
import { head, managing, phone, preferences, scene } from '../../phone';
import { leaderIn, tryAttempt } from '../dungeon/try-sheet';
import { actorOn, covered, movesAfter, placing } from './hand';
import { type Offer, offersOn, spellAimed } from './offers';

/** No door is gone through with a tap while a foe stands, nor on a player's phone where a GM leads. */
function goThrough(now: Scene, exit: string): (() => unknown) | undefined {
  if (enemiesStanding(now) > 0 || placing.value || aiming.value) return undefined;
  if (isWithoutGm(now)) return forParty({ type: 'move-on', exit, leader: leaderIn(now) });
  return now.host ? undefined : managing({ type: 'go', exit });
}

/** Its doors and its features. */
function roomOffers(now: Scene, field: Field, view: DungeonView | undefined): Map<number, Offer> {
  const offers = new Map<number, Offer>();
  const room = roomHere(view);
  if (!room?.layout) return offers;
  const numbers = isWithoutGm(now) && enemiesStanding(now) === 0 ? numbersIn(view) : undefined;
  const numbered = (id = ''): Partial<Offer> => ({ badge: numbers?.get(id)?.toString(), look: numbers && 'numbered' });
  for (const exit of room.exits) {
    const tap = goThrough(now, exit.id);
    const words = exitViewText({ ...exit, to: undefined });
    if (exit.at && tap) offers.set(indexOf(field, exit.at), { words, tap, ...numbered(exit.id) });
  }
  for (const attempt of attemptsIn(view)) {
    const at = room.features.find(({ id }) => id === attempt.feature)?.at;
    const tap = (): unknown => tryAttempt(now, attempt);
    if (at) offers.set(indexOf(field, at), { words: attempt.name, tap, ...numbered(attempt.feature) });
  }
  return offers;
}

interface Showing {
  now: Scene;
  field: Field;
  groundAt: (square: Square) => ReturnType<typeof groundOf>;
  holders: readonly string[];
}

function cellAt({ now, field, groundAt, holders }: Showing, index: number, offer?: Offer): Cell {
  const [square, piece = ''] = [squareAt(field, index), field.pieces[index]];
  const [ground, groundLook] = groundAt(square);
  const blow = shownBlows(now).find(({ stands }) => isAmong(stands?.squares, square));
  const zones = field.zones.filter(({ squares }) => isAmong(squares, square));
  const burns = zones.some(
    ({ topic = '' }) => allSpells(now.book).get(topic.slice('spell/'.length))?.contact?.steps[0]?.do === 'damage',
  );
  const [top, { board }] = [zones.at(-1), now.fight];
  const turns = top && isSame(top.squares[0], square) ? top.turns?.toString() : undefined;
  const clock = top?.kind === 'ice' && board ? `${iceLeft(board, top.key, square)} HP` : turns;
  const names = [squareName(square), ground, ...zones.map(({ name }) => name), nameOf(now, piece), blow?.name];
  const looks = [
    groundLook,
    blow && ground !== 'chasm' && 'threatened',
    ...zones.map(({ kind }) => kind),
    burns && 'burning',
    offer?.look,
  ];
  return {
    name: [...names, offer?.words].filter(Boolean).join(', '),
    look: looks.filter(Boolean).join(' '),
    badge: offer?.badge ?? clock,
    current: holders.includes(piece),
  };
}

const hasItsLike = (now: Scene, id: string): boolean =>
  foeIds(now).some((other) => other !== id && foeAt(now, other)?.kindId === foeAt(now, id)?.kindId);

const JOB_EMBLEMS = {
  lookout: 'power/utility',
  looter: 'sign/gold',
  sleeper: 'condition/asleep',
  leader: 'sign/boss',
} as const;

/** The same is on the piece, and beside what the board says of its job. */
function jobSign(now: Scene, id: string): VNode | undefined {
  const job = foeAt(now, id)?.kind.job;
  return job && jobText(now, id) ? (
    <i>
      <Emblem of={JOB_EMBLEMS[job]} />
    </i>
  ) : undefined;
}

const Job = ({ now, id }: { now: Scene; id: string }): VNode => (
  <b>
    {jobSign(now, id)} <span class="unseen">{nameOf(now, id)}:</span> {capitalized(jobText(now, id) ?? '')}
  </b>
);

const BANNER_SQUARES = 5;

/** A great blow's name and dice go as near to its squares as they can without hiding anything. */
function bannerOf(now: Scene, layout: Layout, id: string, taken: readonly Square[]): [string, Square][] {
  const blow = shownBlows(now).find((each) => each === shownBlow(now, id));
  const [squares, dice] = [blow?.stands?.squares ?? [], foeAt(now, id)?.kind.greatBlow?.dice];
  const middle = squares[Math.floor(squares.length / 2)];
  if (!blow || !middle) return [];
  const hides = (all: readonly Square[], [x, y]: Square): number => {
    const left = (x + 0.5) * (1 - BANNER_SQUARES / layout.width);
    return all.filter(([column, row]) => row === y && column + 1 > left && column < left + BANNER_SQUARES).length;
  };
  const cost = (at: Square): number =>
    12 * hides(taken, at) + 3 * hides(squares, at) + distance(at, middle) + 5 * Math.abs(at[1] - middle[1]);
  const text = dice ? `${blow.name}: ${counted(dice + stagesOver(now, id), 'die', 'dice')}` : blow.name;
  return [[text, cheapest(squaresOf(layout), cost) ?? middle]];
}

/** It zigzags from the caster through the squares of a line. */
function Bolt({ from }: { from?: Square }): VNode {
  const points = [...(from ? [from] : []), ...covered.value].flatMap(([x, y], nth, all) => {
    const [nextX, nextY] = all[nth + 1] ?? [x, y];
    const [across, down] = [nextX - x, nextY - y];
    const bend = (along: number, aside: number): number[] => [
      20 * x + along * across + aside * down,
      20 * y + along * down + aside * across,
    ];
    return [...bend(0, 0), ...bend(6, 4), ...bend(12, -4)];
  });
  return <polyline class="bolt" points={points.join()} />;
}

function pieceOf(now: Scene, id: string, at: Piece['at'], acting: readonly string[]): Piece {
  const [dead, creature] = [isDead(now, id), now.creatures.get(id)];
  const stages = foeAt(now, id) ? stageEnds(now, id).length : 1;
  const hasBar = creature && (creature.damage > 0 || stages > 1) && !dead && !isMasked(now, id);
  const look = lookAt(now, id) ?? STRANGER;
  const isCaught = !isEnemy(now, id) && shownBlows(now).some(({ stands }) => isAmong(stands?.squares, at));
  return {
    id,
    at,
    look: foeAt(now, id) ? { ...look, colour: isEnemy(now, id) ? 'foe' : 'jade' } : look,
    state: dead ? 'dead' : `${acting.includes(id) ? 'acting' : ''}${isCaught ? ' caught' : ''}`,
    stages,
    health: hasBar ? hitPointsLeft(now, id) / statOf(now, id, 'HP') : undefined,
    tag: hasItsLike(now, id) ? /\d+$/.exec(nameOf(now, id))?.[0] : undefined,
    signs: !dead && [jobSign(now, id), <ConditionEmblems key="conditions" id={id} />],
  };
}

/** An action is retold once, on whichever board is in view when it comes. */
let retold = head.peek().last?.id;

function useMotion(box: { current: HTMLElement | null }): void {
  const entry = liveExtras.value?.latestElsewhere() ?? head.value.last;
  useLayoutEffect(() => {
    const isNew = entry && entry.id !== retold && phone.clock() - entry.at < 5000 && (entry.did || !entry.undoes);
    retold = entry?.id;
    if (!preferences.peek().silentBoard)
      import('../../kit/sound/board-sounds').then(
        ({ playSounds }) => isNew && playSounds(entry.report.events ?? []),
        () => undefined,
      );
    if (!isNew || !box.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const skip = retell(box.current, entry.report.events ?? [], (id) => scene.value.fight.board?.at[id]);
    addEventListener('pointerdown', skip);
    return () => {
      skip();
      removeEventListener('pointerdown', skip);
    };
  }, [entry?.id]);
}

interface RoomBoardProps {
  watched?: boolean;
  children?: (offerAt: (index: number) => Offer | undefined) => VNode;
}

function forgetChoices(): void {
  aiming.value = undefined;
  movesAfter.value = false;
  placing.value = false;
}

/** `children` draws whatever else needs the offers, such as the order. A board that is only `watched` offers nothing. */
export function RoomBoard({ children, watched }: RoomBoardProps): VNode | null {
  const now = scene.value;
  const box = useRef<HTMLDivElement>(null);
  useMotion(box);
  useLayoutEffect(() => forgetChoices, [turnId(now)]);
  const [field, { board }] = [fieldOf(now), now.fight];
  if (!field || !board) return null;
  const { layout } = board;
  const view = dungeonInPlay(now);
  const room = roomHere(view);
  const actor = actorOn(now);
  const holders = holdersOf(now);
  const offerAt = watched ? () => undefined : offersOn(now, field, actor, roomOffers(now, field, view));
  const free = freeRock(layout);
  const showing: Showing = { now, field, holders, groundAt: (square) => groundOf(layout, free, square, view?.look) };
  const things = room?.layout ? [...room.features, ...room.exits] : [];
  const offers = span(0, field.flags.length - 1).map(offerAt);
  const cells = offers.map((offer, index) => cellAt(showing, index, offer));
  const centreOf = (index: number): number[] => squareAt(field, index).map((each) => 20 * each);
  const ways = offers.flatMap((offer, index) => (offer?.way ? [[...offer.way, index]] : []));
  const linesOf = (...part: number[]): string => ways.map((way) => `M${way.slice(...part).map(centreOf)}`).join('');
  const pieces = Object.entries(board.at).map(([id, at]) => pieceOf(now, id, at, actor ? [actor] : holders));
  const ghost = { look: lookAt(now, actor ?? '') ?? STRANGER, state: 'ghost' };
  for (const index of new Set(ways.map((way) => way.at(-2) ?? 0)))
    pieces.push({ ...ghost, id: `ghost ${index}`, at: squareAt(field, index) });
  const taken = [...pieces, ...things].flatMap(({ at }) => (at ? [at] : []));
  return (
    <div ref={box} class={isInTheDark(now, actor ?? '') ? 'room-board in-the-dark' : 'room-board'}>
      {children?.(offerAt)}
      <Board
        look={view?.look}
        width={field.width}
        height={field.height}
        cells={cells}
        pieces={pieces}
        banners={foeIds(now).flatMap((id) => bannerOf(now, layout, id, taken))}
        focus={Math.max(0, placeOn(now, actor ?? holders[0] ?? ''))}
        onTap={(index) => offerAt(index)?.tap()}
      >
        {spellAimed(now)?.area === 'line' && <Bolt from={board.at[actor ?? '']} />}
        <Props free={free} look={view?.look} />
        <path class="aims" d={linesOf(-2)} />
        {aiming.value && <path class="aims walks" d={linesOf(0, -1)} />}
        {things.map(
          (thing) =>
            thing.at &&
            !('state' in thing && field.pieces[indexOf(field, thing.at)]) && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the door's square does the same, unless a hero is on it.
              <g
                key={thing.id}
                transform={`translate(${20 * thing.at[0]} ${20 * thing.at[1]})`}
                onClick={watched || 'state' in thing ? undefined : goThrough(now, thing.id)}
              >
                {'state' in thing ? <FeatureSymbol {...thing} /> : <ExitSymbol {...thing} />}
              </g>
            ),
        )}
      </Board>
      <p class="row jobs">{foeIds(now).map((id) => jobText(now, id) && <Job key={id} now={now} id={id} />)}</p>
    </div>
  );
}
