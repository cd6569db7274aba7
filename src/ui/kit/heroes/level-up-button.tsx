import type { VNode } from 'preact';
import { dueALevel } from '../../../rules/crypt-master/queries/levelling';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { currentHero, scene } from '../../phone';
import { Button } from '../controls/button';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';

const LevelUpSheet = lazy(async () => (await import('./level-up')).LevelUpSheet);

/** A result's follow-up. It is read from the heroes, so it is there however the EXP came, and until the level is taken. */
export function LevelUpButton(): VNode | null {
  const due = dueALevel(scene.value);
  const id = due.find((each) => each === currentHero.value?.id) ?? due[0];
  if (!id) return null;
  const { name, level } = heroOf(scene.value, id);
  return (
    <Button
      text="Level up"
      class="lit"
      aria-label={`Level up ${name}, to level ${level + 1}`}
      onClick={() => present(<LevelUpSheet id={id} />)}
    />
  );
}
