import { capitalized } from '../../basics';
import type { Book } from '../book';
import { CHECK_DIE, type TaskId } from '../model';
import { checkName } from '../queries';
import { sentences } from '../wording/power-text';
import { type Contents, type Page, page, rule } from './page';

interface Timed extends Partial<Contents> {
  id: string;
  name: string;
  time: string;
  check?: string;
}

const [HALF, ONE] = ['half a turn', '1 turn'];

export function timedActions(book: Book): Page[] {
  function task(id: TaskId, extras: Partial<Contents>): Timed {
    const { name, time, check, passed, fumbled } = book.tasks[id];
    const experts = [...book.classes.values()].flatMap((heroClass) =>
      heroClass.abilities
        .flatMap((ability) => book.abilities.get(ability)?.tasks?.[id] ?? [])
        .map((modifier) => `a ${heroClass.name} checks ${checkName({ ...check, modifier })}`),
    );
    const text = sentences([
      `check ${checkName(check)}`,
      ...experts,
      `on a success: ${passed}`,
      fumbled && `on a ${CHECK_DIE}: ${fumbled}`,
    ]);
    return { id, name, time, check: checkName(check), text, ...extras };
  }
  const actions: Timed[] = [
    { id: 'attack', name: 'Make an attack', time: ONE, see: 'rule/attacking', keywords: 'twice', secondary: true },
    { id: 'cast', name: 'Cast a spell', time: ONE, see: 'rule/casting', secondary: true },
    task('search', {
      more: 'Hallways do not count as rooms. The GM may keep a secret or two, or make the check harder.',
      aliases: 'search, perception',
      keywords: 'find look spot hidden secret treasure trap loot',
      see: 'spell/detect-traps ability/mage-sight term/int',
    }),
    task('lock', {
      aliases: 'lockpicking, unlock, lock',
      keywords: 'open locked door chest',
      see: 'ability/lockpick term/dex',
    }),
    task('trap', {
      aliases: 'trap, disarm',
      keywords: 'disable defuse trigger',
      see: 'item/tool-kit spell/untrap spell/detect-traps ability/lockpick',
    }),
    { id: 'potion', name: 'Drink a potion', time: HALF, keywords: 'quaff', see: 'item/healing-potion table/supplies' },
    { id: 'item', name: 'Use an item', time: HALF, see: 'table/supplies' },
    {
      id: 'equip-weapon',
      name: 'Equip a weapon',
      time: HALF,
      aliases: 'switch weapon, swap weapon, change weapon, draw weapon',
      see: 'table/weapons',
    },
    {
      id: 'equip-armor',
      name: 'Equip armor',
      time: '3 turns',
      aliases: 'put on armor, change armor',
      see: 'table/armor',
    },
  ];
  const rows = actions.map(({ name, time, check = '–' }) => [name, capitalized(time), check]);
  const links = actions.map(({ id }) => `action/${id}`);
  return [
    rule('actions', 'Actions and time', {
      text: 'Besides moving, each turn holds one turn’s worth of actions. The GM times anything not listed.',
      more: 'An attack or a spell takes a whole turn, so you get one of them a turn.',
      aliases: 'actions, timed actions, action table, attacks per round',
      keywords: 'long take per turn free',
      tables: [{ caption: 'Timed actions', columns: ['Action', 'Time', 'Check'], rows, links }],
      see: 'rule/turns rule/checks',
    }),
    ...actions.map(({ id, name, time, check: _, text, see, keywords = '', ...extras }) =>
      page(`action/${id}`, name, 'Action', {
        text: sentences([text, `it takes ${time}`]),
        ...extras,
        keywords: `${keywords} long time`,
        see: `${see} rule/actions`,
      }),
    ),
  ];
}
