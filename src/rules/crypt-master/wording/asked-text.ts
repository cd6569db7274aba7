import { capitalized, grouped, listed, percent } from '../../basics';
import { certain } from '../../dice/odds';
import type { Impact } from '../model';
import {
  afterDefence,
  checkName,
  modified,
  prospectOf,
  prospectText,
  taskCheck,
  threatOf,
  trialCheck,
} from '../queries';
import { nameOf, type Scene } from '../scene/scene';
import { impactText } from './impact-text';

// What an impact that waits for a tap asks of its hero's player.

export interface Asked {
  /** What a tap on the card will do. */
  verb: string;
  detail: string;
}

export function askedBy(now: Scene, id: string, impact: Impact, modifier: number): Asked {
  const { gates, marks, name, origin } = impact;
  const whole = capitalized(impactText(now.book, impact));
  const asked = marks.find((mark) => mark.do === 'attempt')?.attempt;
  const trial = asked && trialCheck(now, id, asked);
  if (trial) {
    const verb = asked.task ? now.book.tasks[asked.task.id].name : `Roll ${checkName(trial)}`;
    const odds = prospectText(prospectOf(now, id, modified(trial, modifier)));
    return { verb, detail: `${asked.name}${asked.saving ? ' is sprung' : ''}. Needs ${odds}` };
  }
  const { task, resist, check: needed } = gates ?? {};
  const check = task ? modified(taskCheck(now, id, task.id), task.modifier) : (resist ?? needed);
  if (check) {
    const odds = `Needs ${prospectText(prospectOf(now, id, modified(check, modifier)))}`;
    const verb = task ? now.book.tasks[task.id].name : `Roll ${checkName(check)}`;
    return { verb, detail: marks.length > 0 ? `${whole} ${odds}` : odds };
  }
  const blows = marks.filter((mark) => mark.do === 'blow');
  const [blow] = blows;
  if (blow) {
    const damage = listed(blows.map((each) => String(each.damage)));
    if (blows.every((each) => each.undefendable)) return { verb: `Take ${damage} from ${name}`, detail: whole };
    const { wound, kill } = threatOf(now, id, afterDefence(now, id, certain(blow.damage), false, blow.guard));
    const risks = [
      `${percent(wound)} to wound`,
      kill > 0 && `${percent(kill)} fatal`,
      blow.inflicts && `carries ${blow.inflicts.ailment}`,
    ];
    const isPlain = origin === 'attack' && marks.length === 1 && !blow.elemental;
    return { verb: `Defend against ${damage}`, detail: isPlain ? risks.filter(Boolean).join(' · ') : whole };
  }
  const [mark] = marks;
  if (mark?.do === 'turn') return { verb: 'Start the turn', detail: `${nameOf(now, id)}’s turn.` };
  return { verb: mark?.do === 'plea' ? `Pay ${grouped(mark.gold)} GP` : 'Apply', detail: whole };
}
