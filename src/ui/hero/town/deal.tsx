import type { VNode } from 'preact';
import type { Action } from '../../../rules/crypt-master/model/commands';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { grouped } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { act, scene } from '../../phone';

interface Props {
  id: string;
  verb: 'Buy' | 'Hire' | 'Sell';
  name: string;
  price: number;
  action: () => Action;
  /** The button has no row to name the item, so it shows the name itself. */
  alone?: boolean;
}

export function Deal({ id, verb, name, price, action, alone }: Props): VNode {
  const short = verb !== 'Sell' && price > heroOf(scene.value, id).gold;
  return (
    <Button
      text={alone ? `${verb} ${name}` : verb}
      about={alone ? undefined : name}
      detail={`${grouped(price)} gold`}
      class={short ? 'verb outline' : 'verb'}
      onClick={() => act({ on: 'creature', actor: id, ...action() })}
    />
  );
}

export const Aisle = ({
  title,
  tiled,
  children,
}: {
  title: string;
  tiled?: boolean;
  children: VNode[];
}): VNode | null =>
  children.length === 0 ? null : (
    <section class="stack tight">
      <h3>{title}</h3>
      {tiled ? <div class="tiles stall">{children}</div> : <ul class="columns">{children}</ul>}
    </section>
  );
