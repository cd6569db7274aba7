import type { VNode } from 'preact';
import type { Report } from '../../rules/dice/report';
import { Emblem } from './emblem';
import type { EmblemId } from './emblems';
import { isEmblem } from './emblems';

import './moments.css';

const TOPIC_EMBLEMS = new Map<string, EmblemId>([
  ['rule/poison', 'condition/poison'],
  ['rule/disease', 'condition/disease'],
  ['rule/experience', 'mark/level'],
  ['rule/turns', 'condition/stilled'],
  ['rule/shrine', 'school/Clerical'],
]);

function emblemOf({ deaths, moment, topic = '' }: Report): EmblemId | undefined {
  if (deaths.length > 0) return 'mark/death';
  if (moment === 'level') return 'mark/level';
  return isEmblem(topic) ? topic : TOPIC_EMBLEMS.get(topic);
}

/** A picture in the place of the dice, for a result that rolled none. */
export function Seal({ report }: { report?: Report }): VNode | null {
  const emblem = report?.rolls.length === 0 && emblemOf(report);
  return emblem ? (
    <span class="seal">
      <Emblem of={emblem} />
    </span>
  ) : null;
}
