import { scene } from '../../phone';
import { Emblem } from './emblem';

/** The emblems of a creature's ailments and conditions. */
export function ConditionEmblems({ id }: { id: string }): VNode {
  const { ailments = [], effects = [] } = scene.value.creatures.get(id) ?? {};
  const conditions = new Set([...ailments, ...effects.flatMap(({ condition }) => condition ?? [])]);
  return (
    <>
      {[...conditions].map((condition) => (
        <Emblem key={condition} of={`condition/${condition}`} />
      ))}
    </>
  );
}
