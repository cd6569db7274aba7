import './town.css';
import type { VNode } from 'preact';
import { route } from '../../app/routes';
import { Purse } from '../gear/purse';

const PLACES = [
  ['shop', 'Shops'],
  ['shrine', 'Shrine'],
] as const;

export const TownBar = ({ id }: { id: string }): VNode => (
  <div class="town-bar tiles">
    <Purse id={id} />
    {PLACES.map(([path, name]) => (
      <a key={path} class="button outline" href={`#/${path}`} aria-current={route.value === path ? 'page' : undefined}>
        {name}
      </a>
    ))}
  </div>
);
