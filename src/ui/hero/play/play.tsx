import { useEffect, useState } from 'preact/hooks';
import { readLogUntil } from '../../../app/saving/log';
import { canDieNextTurn, dueALevel, isDead } from '../../../rules/crypt-master/queries';
import { foeIds, heroOf } from '../../../rules/crypt-master/scene';
import { curesOf } from '../../../rules/crypt-master/wording/ticker-text';
import { Button, PlayControls } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { Attributes, CheckRow, CombatRow } from '../../kit/creature/combat-row';
import { EffectRow } from '../../kit/creature/effect-row';
import { Vitals } from '../../kit/creature/gauges';
import { LevelUpButton } from '../../kit/heroes/level-up-button';
import { followUp, Result } from '../../kit/result/result';
import { TurnButton } from '../../kit/turn/turn-button';
import { currentHero, doing, phone, result, scene } from '../../phone';
import { BREAK, lastEvening, recapOf } from '../log/evening';
import { Fortune } from './fortune';

/** More log entries than one evening makes. */
const MOST_READ = 3000;

/** After a long pause, stands in the result's place until the first action of the new evening. */
function Recap(): VNode | null {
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

export function Play({ id }: { id: string }): VNode {
  const hero = heroOf(scene.value, id);
  // A linked GM's phone sends word of the wound by itself.
  const unconfirmedHit =
    hero.unconfirmedHit && !(scene.value.host?.inReach && scene.value.remote.has(hero.unconfirmedHit.target ?? ''));
  const dead = isDead(scene.value, id);
  const fighting = foeIds(scene.value).length > 0 || hero.turn > 0;
  const isLevelDue = !fighting && dueALevel(scene.value).includes(id);
  const [cure] = dead ? [] : curesOf(scene.value, id);
  const use = (item: string) => doing(id, { type: 'use', item });
  const isUrgent = cure !== undefined && canDieNextTurn(scene.value, id);
  return (
    <div class="stack tight play">
      <div class="stack tight play-state">
        <Vitals id={id} />
        <EffectRow id={id} />
        <Result hero={id} lead={<Recap />}>
          {dead ? (
            <Button text="Shrine" class="primary" to="shrine" />
          ) : (
            unconfirmedHit && followUp('It wounded', doing(id, { type: 'wounded' }))
          )}
          {cure && <Button text={cure.label} class={isUrgent ? 'primary' : 'lit'} onClick={use(cure.item)} />}
          <LevelUpButton urgent={isLevelDue} />
        </Result>
      </div>
      <PlayControls>
        <div class="fortune row wrap">
          <Fortune id={id} fighting={fighting} />
        </div>
        <CheckRow id={id} />
        <Attributes id={id} />
        <CombatRow id={id} />
        <AbilityRow id={id} />
      </PlayControls>
      <TurnButton hero={id} unlit={isUrgent || isLevelDue} />
    </div>
  );
}
