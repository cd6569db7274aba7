import type { VNode } from 'preact';
import type { Report } from '../../rules/dice/report';
import type { RollsProps } from '../controls/dice';
import { Rolls } from '../controls/dice';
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

/** A result's dice or, if it rolled none, an emblem in their place. */
export function ResultPicture({
  report,
  onCorrect,
}: { report?: Report } & Pick<RollsProps, 'onCorrect'>): VNode | null {
  if (report?.rolls.length) return <Rolls rolls={report.rolls} onCorrect={onCorrect} />;
  const emblem = report && emblemOf(report);
  return emblem ? (
    <span class="seal">
      <Emblem of={emblem} />
    </span>
  ) : null;
}
