// What makes a boss's fight, for a kind of foe and for one foe in a room.

import { type GreatBlow, MOST_STAGES } from '../../../../rules/crypt-master/model';
import { BLOW_SHAPES, JOB_TEXTS } from '../../../../rules/crypt-master/wording/card-text';
import { listOf, objectOf, optional, tucked } from '../../../kit/forms/combinators';
import { numberField } from '../../../kit/forms/editor';
import { optionalPick, optionsIn, passage, phrase, pickField, switched, toggle } from '../../../kit/forms/field-kinds';

export const BOSS_FIGHT = 'Stages, great blow, guard and job';

export const blowForm = objectOf<GreatBlow>({
  name: phrase('Name of the blow'),
  area: pickField('It falls', optionsIn(BLOW_SHAPES)),
  dice: numberField('Combat dice', [1, 99], '1 more for each stage that is over'),
});

const stagesForm = listOf<string>({
  blanks: { stage: { label: 'a later stage', blank: '' } },
  title: (_, position) => `Stage ${position + 1}`,
  edit: passage('What is told as it begins'),
  most: MOST_STAGES - 1,
});

const USUAL_BLOW: GreatBlow = { name: 'Great blow', area: 'line', dice: 4 };
export const bossFields = {
  stages: tucked(BOSS_FIGHT, optional([], stagesForm)),
  greatBlow: tucked(BOSS_FIGHT, switched<GreatBlow>('A great blow, shown a turn ahead', USUAL_BLOW, blowForm)),
  guard: tucked(BOSS_FIGHT, toggle('Guards its boss')),
  job: tucked(BOSS_FIGHT, optionalPick('Job', optionsIn(JOB_TEXTS), 'None')),
};
