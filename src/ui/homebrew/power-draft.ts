import type { Power, Step, StepOf } from '../../rules/crypt-master/model/content';
import { changesIn, RANGES } from '../../rules/crypt-master/model/vocabulary';
import { diceControl, pickControl, toggleControl } from './controls';
import { type Draft, group, joined, modifiersDraft } from './draft';

const TARGETS = [
  ['foe', 'One foe'],
  ['foes', 'Several foes'],
  ['ally', 'One ally'],
  ['party', 'The party'],
  ['self', 'The user'],
] as const;

/** Edits a power's damage, healing and timed modifier. Whatever else a copied one does is kept. */
export function powerDraft<Base extends Power>(base: Base): Draft<Base> {
  const stepOf = <Kind extends Step['do']>(kind: Kind): StepOf<Kind> | undefined =>
    base.steps.find((step): step is StepOf<Kind> => step.do === kind);
  const [damage, heal, effect] = [stepOf('damage'), stepOf('heal'), stepOf('effect')];
  const dice = group('What it does', {
    target: pickControl('Target', base.target, TARGETS),
    undefendable: toggleControl('No defence', damage?.undefendable),
    harm: diceControl('Damage', damage?.amount, RANGES.amount[1], 'Such as 2d6+1; blank for none'),
    healing: diceControl(
      'Healing',
      heal?.amount,
      RANGES.amount[1],
      heal && !heal.amount ? 'Blank heals fully' : 'Blank for none',
    ),
    turns: diceControl('Turns', effect ? effect.turns : '2', RANGES.turns[1], 'Of the modifier; blank until ended'),
  });
  return joined(
    [dice, modifiersDraft('Timed modifier', effect?.modifiers)],
    ({ target, harm, undefendable, healing, turns }, modifiers) => {
      const lasts = changesIn(modifiers).length > 0 || effect?.condition || effect?.aura || effect?.note;
      const steps: Step[] = [];
      if (harm) steps.push({ ...damage, do: 'damage', amount: harm, undefendable });
      if (healing || (heal && !heal.amount)) steps.push({ do: 'heal', amount: healing });
      if (lasts)
        steps.push({ ...effect, do: 'effect', modifiers, turns: effect?.moves ? undefined : turns, sameAs: undefined });
      const edited: (Step | undefined)[] = [damage, heal, effect];
      return { ...base, target, steps: [...steps, ...base.steps.filter((step) => !edited.includes(step))] };
    },
  );
}
