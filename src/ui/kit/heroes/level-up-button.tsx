import { dueALevel } from '../../../rules/crypt-master/queries';
import { heroOf } from '../../../rules/crypt-master/scene';
import { currentHero, scene } from '../../phone';
import { Button, lazy } from '../controls';

const LevelUpSheet = lazy(async () => (await import('./level-up')).LevelUpSheet);

/**
 * A result's follow-up. It is read from the heroes, so it is there however the EXP came, and until the level is taken.
 * It is for the hero in hand or, where the screen is the whole `party`'s, for anyone, by name.
 */
export function LevelUpButton({ party, urgent }: { party?: boolean; urgent?: boolean }): VNode | null {
  const id = dueALevel(scene.value).find((each) => party || each === currentHero.value?.id);
  if (!id) return null;
  const { name, level } = heroOf(scene.value, id);
  return (
    <Button
      text={party ? `Level up ${name}` : 'Level up'}
      class={urgent ? 'primary' : 'lit'}
      aria-label={`Level up ${name}, to level ${level + 1}`}
      opens={<LevelUpSheet id={id} />}
    />
  );
}
