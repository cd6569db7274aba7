import type { VNode } from 'preact';
import type { Action } from '../../../rules/crypt-master/model/commands';
import { fundsOf } from '../../../rules/crypt-master/queries/town';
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
}

export function Deal({ id, verb, name, price, action }: Props): VNode {
  const funds = verb === 'Buy' ? fundsOf(scene.value, id) : heroOf(scene.value, id).gold;
  const short = verb !== 'Sell' && price > funds;
  return (
    <Button
      text={verb}
      about={name}
      detail={`${grouped(price)} gold`}
      class={short ? 'verb faint' : 'verb'}
      onClick={() => act({ on: 'creature', actor: id, ...action() })}
    />
  );
}

export const Aisle = ({ title, children }: { title: string; children: VNode[] }): VNode | null =>
  children.length === 0 ? null : (
    <section class="aisle">
      <h3>{title}</h3>
      <ul class="columns">{children}</ul>
    </section>
  );
