import { Backpack, Search, Shield, Sparkles, Swords } from 'lucide-preact';
import { route } from '../../app/browser/routes';

const TABS = [
  ['play', 'Play', Shield],
  ['spells', 'Spells', Sparkles],
  ['gear', 'Gear', Backpack],
  ['table', 'Table', Swords],
  ['lookup', 'Lookup', Search],
] as const;

export const Tabs = (): VNode => (
  <nav class="tabs" aria-label="Screens">
    {TABS.map(([path, name, Icon]) => (
      <a key={path} href={`#/${path}`} aria-current={route.value.split('/')[0] === path ? 'page' : undefined}>
        <Icon size={22} />
        {name}
      </a>
    ))}
  </nav>
);
