import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Spoils } from '../../../rules/crypt-master/queries/spoils';
import { fitOf } from '../../../rules/crypt-master/queries/takers';
import { nameOf } from '../../../rules/crypt-master/scene/scene';
import { lotText } from '../../../rules/wording';
import { Button, IconButton } from '../../kit/controls/button';
import { Select } from '../../kit/controls/choices';
import type { Input } from '../../kit/forms/form';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { scene } from '../../phone';
import { ItemField } from './item-field';

type Items = Spoils['items'];

function takerText(id: string, item: string): string {
  const fit = fitOf(scene.value, id, item);
  return `${nameOf(scene.value, id)}${fit === 'fine' || fit === 'unknown' ? '' : ` (${fit})`}`;
}

/** The smaller half is left unassigned, so that the rules choose who takes it. */
function halves({ to, ...stack }: Items[number]): Items {
  const count = Math.floor(stack.count / 2);
  return [
    { ...stack, to, count: stack.count - count },
    { ...stack, count },
  ];
}

interface Props {
  spoils: Spoils;
  typed: Input;
  onChange: (items: Items) => void;
}

/** The items to hand out, each with who takes it. */
export function FoundItems({ spoils: { items, sharers }, typed, onChange }: Props): VNode {
  return (
    <div class="stack tight">
      {items.map((item, at) => (
        <div key={`${at} ${item.item}`} class="row wrap found">
          <span class="grow">
            {lotText(item.name, item.count)} <HomebrewTag of={scene.value.book.items.get(item.item)} />
          </span>
          {item.count > 1 && (
            <Button
              text="Split"
              class="quiet"
              aria-label={`Split ${lotText(item.name, item.count)}`}
              onClick={() => onChange(items.toSpliced(at, 1, ...halves(item)))}
            />
          )}
          {sharers.length > 0 && (
            <Select
              label={`Who takes ${item.name}`}
              value={item.to}
              options={sharers.map((id) => [id, takerText(id, item.item)])}
              onChange={(to) => onChange(items.with(at, { ...item, to }))}
            />
          )}
          <IconButton
            icon={X}
            size={18}
            quiet
            label={`Leave ${item.name}`}
            onClick={() => onChange(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <ItemField of={typed} submit="Add as typed" onPick={(item) => onChange([...items, item])} />
    </div>
  );
}
