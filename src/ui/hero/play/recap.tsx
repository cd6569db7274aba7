import { useEffect, useState } from 'preact/hooks';
import { readLogUntil } from '../../../app/saving/log';
import { currentHero, phone, result } from '../../phone';
import { BREAK, lastEvening, recapOf } from '../log/evening';

/** More log entries than one evening makes. */
const MOST_READ = 3000;

/** After a long pause, stands in the result's place until the first action of the new evening. */
export function Recap(): VNode | null {
  const [now, setNow] = useState(Date.now);
  const [told, setTold] = useState<{ after: string; sentences: string[] }>();
  const last = result.value;
  const hero = currentHero.value;
  const isStale = last !== undefined && now - last.at > BREAK;
  // An installed app may be woken a week later, not launched.
  useEffect(() => {
    const look = (): void => setNow(Date.now());
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);
  useEffect(() => {
    if (!isStale) return;
    readLogUntil(phone, (entries) => entries.length >= MOST_READ || lastEvening(entries).length < entries.length).then(
      (entries) =>
        setTold({
          after: last.id,
          sentences: recapOf(lastEvening(entries), hero && { id: hero.id, name: hero.body.name }),
        }),
    );
  }, [isStale, last?.id, hero?.id]);
  if (!isStale || told?.after !== last.id || told.sentences.length === 0) return null;
  return (
    <a class="recap" href="#/log">
      <strong>
        Previously…{' '}
        <small>
          {new Date(last.at).toLocaleDateString(undefined, { weekday: 'short', month: 'short', day: 'numeric' })}
        </small>
      </strong>{' '}
      {told.sentences.join(' ')}
    </a>
  );
}
