import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import type { HeroOrigin } from '../../../rules/crypt-master/model/creature';
import { standInFor } from '../../../rules/crypt-master/queries/takers';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { act, phone, scene } from '../../phone';
import { OptionButton } from '../controls/choices';
import { present } from '../controls/sheet';
import { nameField } from '../forms/editor';
import { FormSheet } from '../forms/form-sheet';
import { NotInTheBook } from '../rulings/tags';
import { suggestName } from './names';
import { OriginRadios } from './origin-radios';

function playAs(id: string): void {
  switchHero(phone, id);
  go('play');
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

/** For the player of a dead hero. */
export function PlayOn({ id }: { id: string }): VNode | null {
  if (heroOf(scene.value, id).hiredBy) return null;
  const standIn = standInFor(scene.value, id);
  return standIn ? (
    <OptionButton
      text={`Play as ${heroOf(scene.value, standIn).name}`}
      detail="your stand-in"
      onClick={() => playAs(standIn)}
    />
  ) : (
    <OptionButton
      text="Play on with a stand-in"
      detail="free, for one quest"
      onClick={() => present(<StandInSheet id={id} />)}
    />
  );
}
