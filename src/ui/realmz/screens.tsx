import { roster } from '../phone';
import { FullSheet } from './full-sheet';
import { Gear } from './gear';
import { Play } from './play';
import { Spells } from './spells';

export { NewRealmzHero } from './new-hero';

const SCREENS = { play: Play, spells: Spells, gear: Gear, sheet: FullSheet };

export function RealmzScreen({ name, id }: { name: keyof typeof SCREENS; id: string }): VNode | null {
  const record = roster.value.find((each) => each.id === id);
  const Screen = SCREENS[name];
  return record?.game === 'realmz' ? <Screen id={id} hero={record.body} /> : null;
}
