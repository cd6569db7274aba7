import type { VNode } from 'preact';
import { currentHero } from '../../app/heroes';
import type { LogEntry } from '../../app/phone';
import type { Report } from '../../rules/dice/report';
import type { RollsProps } from '../controls/dice';
import { Rolls } from '../controls/dice';
import { Emblem } from './emblem';
import type { EmblemId } from './emblems';
import { isEmblem } from './emblems';
import { recordLook } from './hero-look';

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

/** A result's dice or, if it rolled none, an emblem in their place. Behind them lies the hero's crest. */
export function ResultPicture({ shown, onCorrect }: { shown?: LogEntry } & Pick<RollsProps, 'onCorrect'>): VNode {
  const report = shown?.report;
  const emblem = report && emblemOf(report);
  return (
    <>
      {currentHero.value && <Emblem crest of={recordLook(currentHero.value).emblem} />}
      {report?.rolls.length ? (
        <Rolls key={shown?.id} rolls={report.rolls} onCorrect={onCorrect} />
      ) : (
        emblem && (
          <span key={shown?.id} class="seal">
            <Emblem of={emblem} />
          </span>
        )
      )}
    </>
  );
}
