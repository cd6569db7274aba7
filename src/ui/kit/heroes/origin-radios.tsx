import { capitalized } from '../../../rules/basics';
import type { HeroOrigin } from '../../../rules/crypt-master/model';
import { alignmentOf } from '../../../rules/crypt-master/scene';
import { book } from '../../phone';
import { Radios } from '../controls';
import { heroLook } from '../look';

interface OriginProps {
  value: HeroOrigin;
  onChange: (value: HeroOrigin) => void;
}

export function OriginRadios({ value, onChange }: OriginProps): VNode {
  const classes = [...book.value.classes].flatMap(([id, { name, fee }]) =>
    fee ? [] : [{ id, label: name, look: heroLook({ class: id }) }],
  );
  const races = [...book.value.races].map(([id, { name }]) => ({ id, label: name }));
  const chooseClass = (id: string): void => {
    const alignment = book.value.classes.get(id)?.alignments.find((each) => each === value.alignment);
    onChange({ ...value, class: id, alignment });
  };
  const chooseRace = (race: string): unknown => onChange({ ...value, race });
  return (
    <>
      <Radios legend="Class" quiet width={4.125} choices={classes} value={value.class} onChange={chooseClass} />
      <Radios legend="Race" quiet width={4.25} choices={races} value={value.race} onChange={chooseRace} />
    </>
  );
}

export const AlignmentRadios = ({ value, onChange }: OriginProps): VNode => (
  <Radios
    legend="Alignment"
    quiet
    width={3.75}
    choices={(book.value.classes.get(value.class)?.alignments ?? []).map((id) => ({ id, label: capitalized(id) }))}
    value={alignmentOf(book.value, value)}
    onChange={(alignment) => onChange({ ...value, alignment })}
  />
);
