import { useEffect, useState } from 'preact/hooks';
import type { LogEntry } from '../../../app/phone';
import { readLogUntil } from '../../../app/saving/log';
import { heroIds, nameOf } from '../../../rules/crypt-master/scene';
import { Button } from '../../kit/controls';
import { Emblem, type Look, lookAt, recordLook, STRANGER } from '../../kit/look';
import { Rolls } from '../../kit/result/dice';
import { ReportText } from '../../kit/result/report';
import { type Chapter, chaptersOf, concerns, type Line, linesOf, someOf } from '../../kit/result/story';
import { head, phone, redo, roster, scene } from '../../phone';
import { splitByDay, withTurnsJoined } from './arrange';

const deathsIn = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ entry, struck }) => (struck ? [] : entry.report.deaths));

const PAGE = 100;

/** Making a page's first format is slow, so it waits until the log is shown. */
function timeWriter(options: Intl.DateTimeFormatOptions): (at?: number) => string {
  let writer: Intl.DateTimeFormat | undefined;
  return (at) => {
    writer ??= new Intl.DateTimeFormat(undefined, options);
    return writer.format(at);
  };
}

const day = timeWriter({ month: 'short', day: 'numeric' });
const hour = timeWriter({ hour: 'numeric', minute: '2-digit' });

const KINDS: Record<Chapter['kind'], [title: string, look: Look]> = {
  fight: ['Fight', { emblem: 'item/weapon', colour: 'foe' }],
  town: ['In town', { emblem: 'town/tavern', colour: 'gold' }],
  road: ['Along the way', { emblem: 'sign/candle', colour: 'steel' }],
};

function ChapterTitle({ chapter: { kind, lines } }: { chapter: Chapter }): VNode {
  const [title, { emblem, colour }] = KINDS[kind];
  const deaths = deathsIn(lines);
  return (
    <h3 class="chapter row" data-colour={colour}>
      <Emblem of={emblem} />
      <span class="grow">
        {title} {deaths.length > 0 && <small>{someOf(deaths)} fell</small>}
      </span>{' '}
      <small>{day(lines[0]?.entry.at)}</small>
    </h3>
  );
}

function Entry({ line: { entry, struck } }: { line: Line }): VNode {
  const { at, report } = entry;
  const text = <ReportText report={report} aside={hour(at)} />;
  return (
    <div class={`row log-entry ${struck ? 'struck' : report.tone}`}>
      {struck && (
        <span class="tag">
          {struck}
          <span class="unseen">: </span>
        </span>
      )}
      {struck ? <s class="grow">{text}</s> : text}
      <Rolls rolls={report.rolls} />
    </div>
  );
}

export function Log(): VNode {
  const [most, setMost] = useState(PAGE);
  const [chosen, setChosen] = useState('');
  const [chapters, setChapters] = useState<Chapter[]>();
  const heroes = [
    ...roster.value.map((record) => ({ id: record.id, name: record.body.name, look: recordLook(record) })),
    ...heroIds(scene.value).flatMap((id) =>
      scene.value.remote.has(id)
        ? { id, name: nameOf(scene.value, id), look: lookAt(scene.value, id) ?? STRANGER }
        : [],
    ),
  ];
  const hero = heroes.find(({ id }) => id === chosen);
  const isWanted = (entry: LogEntry): boolean => !hero || concerns(entry, hero);
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    let [current, seen, wanted] = [true, 0, 0];
    readLogUntil(phone, (entries) => {
      wanted += entries.slice(seen).filter(isWanted).length;
      seen = entries.length;
      return !current || wanted > most;
    }).then((entries) => {
      if (!current) return;
      setChapters(chaptersOf(withTurnsJoined(linesOf(entries))).flatMap(splitByDay));
      setHasMore(wanted > most);
    });
    return () => {
      current = false;
    };
  }, [most, hero?.id, head.value.counter, phone.liveTable.value?.othersLog.value]);
  const rows = (chapters ?? [])
    .flatMap((chapter) => chapter.lines.flatMap((line) => (isWanted(line.entry) ? { chapter, line } : [])))
    .slice(-most)
    .reverse();
  const again = head.value.redo.at(-1);
  return (
    <>
      {heroes.length > 1 && (
        <fieldset class="scroller">
          <legend class="unseen">Whose story</legend>
          {[undefined, ...heroes].map((each) => (
            <button
              key={each?.id ?? ''}
              type="button"
              class="chip"
              aria-pressed={each === hero}
              data-colour={each?.look.colour}
              onClick={() => setChosen(each?.id ?? '')}
            >
              {each && <Emblem of={each.look.emblem} />}
              {each?.name ?? 'Everyone'}
            </button>
          ))}
        </fieldset>
      )}
      {again && <Button text={`Do it again: ${again.label}`} class="quiet" onClick={redo} />}
      {chapters && rows.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      <ol class="log" aria-label="Log">
        {rows.map(({ chapter, line }, index) => {
          const above = rows[index - 1]?.chapter;
          const { quest } = chapter;
          return (
            <li key={line.entry.id}>
              {(!above || above.quest !== quest) && (
                <h2>
                  {quest === chapters?.at(-1)?.quest ? 'This quest' : 'An earlier quest'}{' '}
                  {quest && <small>begun {day(quest.at)}</small>}
                </h2>
              )}
              {above !== chapter && <ChapterTitle chapter={chapter} />}
              <Entry line={line} />
            </li>
          );
        })}
      </ol>
      {hasMore && <Button text="Show earlier" onClick={() => setMost(most * 2)} />}
    </>
  );
}
