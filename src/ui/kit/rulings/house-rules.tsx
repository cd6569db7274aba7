import { newId } from '../../../app/random';
import { grouped } from '../../../rules/basics';
import { HOUSE_RULE_TITLES, rulingNotes } from '../../../rules/crypt-master/data/rulings';
import { HOUSE_SWITCHES, type HouseRules as Rules } from '../../../rules/crypt-master/model';
import { readThresholds } from '../../../rules/crypt-master/queries';
import { act, book } from '../../phone';
import { Button, Switch } from '../controls';
import { FormSheet, field } from '../forms';

const set = (what: string, rules: Rules): Promise<boolean> =>
  act({ on: 'phone', type: 'house-rules', id: newId(), what, rules });

const ThresholdSheet = (): VNode => (
  <FormSheet
    title="EXP thresholds"
    submit="Save"
    fields={{
      thresholds: field('Total EXP for level 2, 3, 4…', readThresholds, {
        initial: book.value.house.thresholds?.join('; '),
      }),
    }}
    onSubmit={(rules) => set('EXP thresholds set', rules)}
  >
    <p>The book prints no level table. Type your own, such as 100; 250; 500.</p>
  </FormSheet>
);

export function HouseRules(): VNode {
  const { house } = book.value;
  return (
    <div class="card stack">
      {HOUSE_SWITCHES.map((key) => {
        const note = rulingNotes.find((each) => each.house?.key === key);
        const title = HOUSE_RULE_TITLES[key];
        return (
          <Switch
            text={title}
            key={key}
            on={house[key] === true}
            detail={`If off: ${note?.text}`}
            onChange={(on) => set(`${on ? 'On' : 'Off'}: ${title}`, { [key]: on })}
          />
        );
      })}
      {house.ownLevelTable && (
        <Button
          text="Set the thresholds"
          detail={house.thresholds?.map(grouped).join('; ') || 'none yet'}
          opens={<ThresholdSheet />}
        />
      )}
    </div>
  );
}
