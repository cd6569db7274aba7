import { Switch } from '../../kit/controls';
import { Field, Fields, Form } from '../../kit/forms/fields';
import { blame } from '../../kit/forms/form';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { refusal } from '../../phone';
import { basics, create, origin, useKeptBasics } from './draft';
import { clearPaper, kit, paper, printedHero, useKeptPaper } from './paper';

/** Shows a refusal beside the field that it concerns, until that field is changed. */
function explainRefusal(): void {
  const { field, report } = refusal.value ?? {};
  const blamed = Object.values({ ...basics.inputs, ...paper.inputs }).find(({ path }) => path === field);
  if (!blamed || !report) return;
  blame(blamed, report.lines.join(' '));
  refusal.value = undefined;
}

async function submit(): Promise<void> {
  refusal.value = undefined;
  const [basicValues, written] = [basics.read(), paper.read()];
  if (!basicValues || !written) return;
  if (await create({ ...written, kit: kit.value })) clearPaper();
  else explainRefusal();
}

export function CopySheet(): VNode {
  useKeptBasics();
  useKeptPaper();
  const { name, level, gold } = basics.inputs;
  const { HP, Mana, damage, manaLeft, EXP, ...others } = paper.inputs;
  return (
    <Form submit="Create hero" onSubmit={submit}>
      <Field of={name} />
      <div class="stack tight">
        <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      </div>
      <p class="muted">
        Type the figures as they stand on paper: the race is already in them. ATT and DEF may be written as 1/3, and the
        first number counts. Leave out what armor and amulets change, because gear adds itself.
      </p>
      <Fields of={{ HP, damage, Mana, manaLeft, ...others, level, EXP, gold }} />
      <Switch
        on={kit.value}
        onChange={(on) => (kit.value = on)}
        detail={printedHero()
          .gear.map((item) => item.name)
          .join(', ')}
      >
        Add the starting gear
      </Switch>
    </Form>
  );
}
