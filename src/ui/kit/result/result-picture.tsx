import type { VNode } from 'preact';
import type { LogEntry } from '../../../app/phone';
import type { Report } from '../../../rules/results/report';
import { Emblem } from '../look/emblem';
import { type EmblemId, isEmblem } from '../look/emblems';
import { Rolls } from './dice';
import { correctorFor } from './result-details';

const TOPIC_EMBLEMS = new Map<string, EmblemId>([
  ['rule/poison', 'condition/poison'],
  ['rule/disease', 'condition/disease'],
  ['rule/experience', 'sign/level'],
  ['rule/turns', 'condition/stilled'],
  ['rule/shrine', 'school/Clerical'],
]);

function emblemOf({ deaths, moment, topic = '' }: Report): EmblemId | undefined {
  if (deaths.length > 0) return 'sign/death';
  if (moment === 'level') return 'sign/level';
  return isEmblem(topic) ? topic : TOPIC_EMBLEMS.get(topic);
}

/** As many as lie beside the words. Details has the rest. */
const MOST_DICE = 9;

/** A result's dice or, if it rolled none, an emblem in their place. */
export function ResultPicture({ entry }: { entry?: LogEntry }): VNode | null {
  if (!entry) return null;
  const { id, report } = entry;
  if (report.rolls.length > 0)
    return <Rolls key={id} rolls={report.rolls} most={MOST_DICE} onCorrect={correctorFor(entry)} />;
  const emblem = emblemOf(report);
  return emblem ? (
    <span key={id} class="seal">
      <Emblem of={emblem} />
    </span>
  ) : null;
}
