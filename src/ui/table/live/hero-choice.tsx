import { computed } from '@preact/signals';
import { Switch } from '../../kit/controls';
import { summaryOf } from '../../kit/heroes/summary';
import { recordLook, Token } from '../../kit/look';
import { roster } from '../../phone';

/** Only Crypt Master has a live table. */
export const playable = computed(() => roster.value.filter(({ game }) => game === 'crypt-master'));

export const HeroChoice = ({ chosen, onChange }: { chosen: string[]; onChange: (ids: string[]) => void }): VNode => (
  <fieldset>
    <legend>Heroes to bring</legend>
    {playable.value.map((hero) => (
      <Switch
        text={hero.body.name}
        key={hero.id}
        token={<Token {...recordLook(hero)} />}
        detail={summaryOf(hero)}
        on={chosen.includes(hero.id)}
        onChange={(on) => onChange(on ? [...chosen, hero.id] : chosen.filter((id) => id !== hero.id))}
      />
    ))}
  </fieldset>
);
