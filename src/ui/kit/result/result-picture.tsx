import { Ban } from 'lucide-preact';
import type { LogEntry } from '../../../app/phone';
import { MOVE_ROLL } from '../../../rules/crypt-master/model';
import type { Report, ShownRoll } from '../../../rules/results/report';
import { Emblem, type EmblemId, isEmblem } from '../look';
import { Rolls } from './dice';
import { type Moment, momentOf } from './moment';
import { correctorFor } from './result-details';

const TOPIC_EMBLEMS = new Map<string, EmblemId>([
  ['rule/poison', 'condition/poison'],
  ['rule/disease', 'condition/disease'],
  ['rule/experience', 'sign/level'],
  ['rule/turns', 'condition/stilled'],
  ['rule/shrine', 'school/Clerical'],
]);

const MOMENT_EMBLEMS = new Map<Moment, EmblemId>([
  ['death', 'sign/death'],
  ['kill', 'sign/level'],
  ['level', 'sign/level'],
  ['wound', 'sign/wound'],
  ['healing', 'power/heal'],
]);

function emblemOf(report: Report): EmblemId | undefined {
  const { topic = '' } = report;
  return MOMENT_EMBLEMS.get(momentOf(report)) ?? (isEmblem(topic) ? topic : TOPIC_EMBLEMS.get(topic));
}

/** As many as lie beside the words. Details has the rest. */
const MOST_DICE = 9;

/** A move that is rolled as the next turn begins would pass for part of the action. Details has it. */
function withoutMoves(rolls: ShownRoll[]): ShownRoll[] {
  const others = rolls.filter(({ key }) => !key?.startsWith(MOVE_ROLL));
  return others.length > 0 ? others : rolls;
}

/** A result's dice or, if it rolled none, an emblem in their place. */
export function ResultPicture({ entry, refused }: { entry?: LogEntry; refused: boolean }): VNode | null {
  if (entry?.report.rolls.length)
    return (
      <Rolls key={entry.id} rolls={withoutMoves(entry.report.rolls)} most={MOST_DICE} onCorrect={correctorFor(entry)} />
    );
  if (refused) return <Ban class="seal" size="1em" strokeWidth={1.5} />;
  const emblem = entry && emblemOf(entry.report);
  return emblem ? (
    <span key={entry?.id} class="seal">
      <Emblem of={emblem} />
    </span>
  ) : null;
}
