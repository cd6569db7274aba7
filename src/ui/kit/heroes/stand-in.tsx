import { useState } from 'preact/hooks';
import { go, route } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import type { HeroOrigin } from '../../../rules/crypt-master/model';
import { briefName, hasEnded, isDead, living, standInFor } from '../../../rules/crypt-master/queries';
import { enemiesStanding, hasFallen } from '../../../rules/crypt-master/queries/fight-state';
import { heroOf, isInFight, ownHeroIds } from '../../../rules/crypt-master/scene';
import { act, phone, scene } from '../../phone';
import { Button, OptionButton, present } from '../controls';
import { FormSheet, nameField } from '../forms';
import { NotInTheBook } from '../rulings/rulings';
import { suggestName } from './names';
import { OriginRadios } from './origin-radios';

/** From the Table, which is the whole party's, it stays there. */
function playAs(id: string): void {
  switchHero(phone, id);
  if (!route.value.startsWith('table')) go('play');
}

function StandInSheet({ id }: { id: string }): VNode {
  const fallen = heroOf(scene.value, id);
  const [origin, setOrigin] = useState<HeroOrigin>({ class: fallen.class, race: 'human' });
  const [suggested] = useState(suggestName);
  const call = async ({ name }: { name: string }): Promise<boolean> => {
    const standIn = newId();
    const done = await act({ on: 'creature', actor: id, type: 'stand-in', id: standIn, name, origin });
    if (done) playAs(standIn);
    return done;
  };
  return (
    <FormSheet
      title="A stand-in"
      topic="rule/stand-in"
      submit="Play on"
      fields={{ name: nameField }}
      start={{ name: suggested }}
      onSubmit={call}
    >
      <small>
        <NotInTheBook /> A level {fallen.level} friend joins for one quest, free. Your share of the gold still reaches{' '}
        {fallen.name}, toward the raising.
      </small>
      <OriginRadios value={origin} onChange={setOrigin} />
    </FormSheet>
  );
}

export const offerStandIn = (id: string): void => present(<StandInSheet id={id} />);

/** A result's follow-up on the Table: once the fight is over, or at once for a phone that has nobody left to play. */
export function StandInButton(): VNode | null {
  const now = scene.value;
  const own = ownHeroIds(now).filter((id) => isInFight(now, id));
  const id = own.find((each) => isDead(now, each) && !heroOf(now, each).hiredBy && !standInFor(now, each));
  const mustWait = enemiesStanding(now) > 0 && living(now, own).length > 0;
  if (!id || mustWait || hasFallen(now) || hasEnded(now)) return null;
  return <Button text={`Stand-in for ${briefName(now, id)}`} class="lit" onClick={() => offerStandIn(id)} />;
}

/** For the player of a dead hero. */
export function PlayOn({ id }: { id: string }): VNode | null {
  if (heroOf(scene.value, id).hiredBy) return null;
  const standIn = standInFor(scene.value, id);
  if (!standIn)
    return (
      <OptionButton text="Play on with a stand-in" detail="free, for one quest" onClick={() => offerStandIn(id)} />
    );
  const { name } = heroOf(scene.value, standIn);
  return <OptionButton text={`Play as ${name}`} detail="your stand-in" onClick={() => playAs(standIn)} />;
}
