import type { VNode } from 'preact';
import { alignmentOf } from '../../rules/crypt-master/scene/scene';
import { capitalized } from '../../rules/wording';
import { Radios } from '../controls/choices';
import { book } from '../phone';
import type { OriginProps } from './draft';

export const AlignmentRadios = ({ value, onChange }: OriginProps): VNode => (
  <div class="alignment">
    <Radios
      legend="Alignment"
      width={3.75}
      choices={(book.value.classes.get(value.class)?.alignments ?? []).map((id) => ({ id, label: capitalized(id) }))}
      value={alignmentOf(book.value, value)}
      onChange={(alignment) => onChange({ ...value, alignment })}
    />
  </div>
);
