import { Backpack, Search, Shield, Sparkles, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { route } from '../../app/routes';

const TABS = [
  ['Play', Shield],
  ['Spells', Sparkles],
  ['Gear', Backpack],
  ['Table', Swords],
  ['Lookup', Search],
] as const;

export const Tabs = (): VNode => (
  <nav class="tabs" aria-label="Screens">
    {TABS.map(([name, Icon]) => {
      const path = name.toLowerCase();
      return (
        <a key={path} href={`#/${path}`} aria-current={route.value.split('/')[0] === path ? 'page' : undefined}>
          <Icon size={22} />
          {name}
        </a>
      );
    })}
  </nav>
);
