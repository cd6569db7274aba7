import * as v from 'valibot';
import type { OutgoingMessage, Report } from '../../dice/report';
import type { Rolling } from '../../dice/rolling';
import { freshId, refuse, report, say, sayFirst } from '../../dice/rolling';
import type { Die } from '../../dice/seeded-dice';
import { seededDie } from '../../dice/seeded-dice';
import { listed } from '../../wording';
import { packed } from '../commands/creature/lines';
import { asPart } from '../commands/dungeon/outcomes';
import { carryOut } from '../commands/perform';
import { situationOf } from '../dungeon/without-gm';
import { markKind } from '../kinds/marks';
import type { CreatureId } from '../model/creature';
import type { Impact } from '../model/impact';
import { impactSchema } from '../model/impact';
import type { PartyCommand } from '../model/party-commands';
import { isDead } from '../queries/stats';
import { allSpells } from '../scene/all-spells';
import type { Scene } from '../scene/scene';
import { changeFight, isEnemy, isInFight, nameOf, ownHeroIds } from '../scene/scene';
import { foeIntent } from '../tactics/foes';
import type { Intent } from '../tactics/intent';
import { actingFoes, turnHolderName, withActing } from './state';

// The app plays the foes whose turn it is, in one action. Each hero then answers its own blows.

/** A foe's action, with what it said kept back for the turn's one result. */
interface Deed {
  scene: Scene;
  told: Partial<Report>;
  lines: string[];
  /** For the heroes on this phone. */
  kept: OutgoingMessage[];
}

/** Heroes on this phone are reached as linked ones are, by messages, which are kept. Gives nothing if it is refused. */
function* attempt(
  start: Scene,
  command: NonNullable<Intent['command']>,
  answer: Intent['answer'],
): Rolling<Deed | undefined> {
  const own = ownHeroIds(start);
  const deed: Deed = { scene: start, told: {}, lines: [], kept: [] };
  // A foe that leaves would otherwise pass the turn.
  const { current } = start.fight;
  const between = command.on === 'fight' ? changeFight(start, { current: undefined }) : start;
  const rule = carryOut({ ...between, remote: new Set([...start.remote, ...own]) }, command);
  let next = rule.next();
  while (!next.done) {
    const step = next.value;
    if (step.kind === 'refusal') return undefined;
    if (step.kind === 'choice') next = rule.next({ chosen: answer?.(step) ?? [] });
    else if (step.kind === 'set') next = rule.next(void Object.assign(deed.told, step.fields));
    else if (step.kind === 'line') next = rule.next(void deed.lines.push(step.text));
    else if (step.kind === 'send' && own.includes(step.sent.to ?? '')) next = rule.next(void deed.kept.push(step.sent));
    else next = rule.next(step.kind === 'offer' ? undefined : yield step);
  }
  return { ...deed, scene: changeFight({ ...next.value, remote: start.remote }, { current }) };
}

/** Words to follow the foe's name, such as `hits Kay with 2 skulls`, and whether its target is any the worse. */
function accountOf(scene: Scene, { command, target = '', reason = 'waits' }: Intent, deed?: Deed): [string, boolean] {
  if (!command || !deed) return [reason, false];
  if (command.type === 'flee') return [`${reason}, and flees`, false];
  const victim = nameOf(scene, target);
  const { headline = '', tone } = deed.told;
  if (command.type === 'attack') {
    const hits = Number.parseInt(headline, 10) > 0;
    return [hits ? `hits ${victim} with ${headline}` : `misses ${victim}`, hits];
  }
  const works = tone !== 'bad';
  if (command.type !== 'cast') return [`${works ? 'picks' : 'fails to pick'} ${victim}’s pocket`, works];
  const spell = allSpells(scene.book).get(command.spell)?.name;
  return [works ? `casts ${spell} at ${victim}` : `fails to cast ${spell}`, works];
}

const isForThePlayer = ({ gates, marks }: Impact): boolean =>
  gates?.resist !== undefined || marks.some((mark) => markKind(mark).needsTap);

/** What a player must answer waits in the fight. The rest lands now. */
function* handOver(start: Scene, kept: readonly OutgoingMessage[], atOnce?: boolean): Rolling<Scene> {
  let scene = start;
  for (const { command } of kept) {
    if (command.type !== 'land') continue;
    const { actor: to, impact } = command;
    if (atOnce || !isForThePlayer(impact)) scene = yield* asPart(carryOut(scene, command));
    else scene = changeFight(scene, { blows: [...(scene.fight.blows ?? []), { id: yield* freshId(), to, impact }] });
  }
  return scene;
}

/** Targets are picked with no die on show, and the same again if the action is corrected. */
const dieFrom = (text: string): Die =>
  seededDie([...text].reduce((hash, sign) => (Math.imul(hash, 31) + sign.charCodeAt(0)) | 0, 0));

export function* playFoes(
  start: Scene,
  { reach = {}, atOnce }: Extract<PartyCommand, { type: 'play-foes' }>,
): Rolling<Scene> {
  const acting = actingFoes(start);
  const ids: CreatureId[] = acting.flatMap(({ id }) => (isDead(start, id) ? [] : id));
  if (ids.length === 0) yield* refuse('It is not the turn of any foe.');
  const die = dieFrom(`${yield* freshId()}${situationOf(start)}`);
  const [sentences, details, struck]: [string[], string[], string[]] = [[], [], []];
  let scene = changeFight(start, { acting });
  for (const id of ids) {
    const name = nameOf(start, id);
    const intent = foeIntent(scene, id, die, { inReach: reach[id], inSight: reach[id] });
    const deed = intent.command && (yield* attempt(scene, intent.command, intent.answer));
    const [did, harms] = accountOf(start, intent, deed);
    sentences.push(`${name} ${did}.`);
    details.push(
      ...(deed?.lines ?? []).map((line) => (line.includes(name) || ids.length === 1 ? line : `${name}: ${line}`)),
    );
    if (harms) struck.push(nameOf(start, intent.target ?? ''));
    scene = yield* handOver(withActing(deed?.scene ?? scene, id, { did }), deed?.kept ?? [], atOnce);
  }
  for (const line of packed(sentences).reverse()) yield* sayFirst(line);
  for (const line of details) yield* say(line);
  const victims = [...new Set(struck)];
  yield* report({
    who: turnHolderName(start),
    what: 'Turn',
    headline:
      victims.length === 0 ? 'Nobody is hit' : `${listed(victims)} ${victims.length > 1 ? 'are' : 'is'} attacked`,
    tone: victims.length === 0 ? 'plain' : isEnemy(start, ids[0] ?? '') ? 'bad' : 'good',
    topic: 'rule/attacking',
  });
  return changeFight(scene, { current: ids.find((id) => isInFight(scene, id)) });
}

export interface Blow {
  id: string;
  to: CreatureId;
  impact: Impact;
}

/** The oldest that waits. The dead have none to answer. */
export function blowWaiting(scene: Scene): Blow | undefined {
  const blow = scene.fight.blows?.find(
    ({ to, impact }) =>
      isInFight(scene, to) && scene.creatures.has(to) && !isDead(scene, to) && v.is(impactSchema, impact),
  );
  return blow as Blow | undefined;
}

export function* takeBlow(scene: Scene, id: string): Rolling<Scene> {
  const blow = blowWaiting(scene);
  if (blow?.id !== id) return yield* refuse('That blow has already been answered.');
  const after = yield* carryOut(scene, { on: 'creature', actor: blow.to, type: 'land', impact: blow.impact });
  const blows = after.fight.blows?.filter((each) => each.id !== id && !isDead(after, each.to));
  return changeFight(after, { blows: blows?.length ? blows : undefined });
}
