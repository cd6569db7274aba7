import { Ellipsis } from 'lucide-preact';
import { withItsMercenaries } from '../../../app/backups/backups';
import { go } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { type HeroRecord, recordsOf } from '../../../app/phone';
import { Button, closing, IconButton, OptionButton, present, RecentlyDeleted, Sheet } from '../../kit/controls';
import { RenameSheet } from '../../kit/creature/stat-tile';
import { summaryOf } from '../../kit/heroes/summary';
import { recordLook, Token } from '../../kit/look';
import { HandOverSheet } from '../../kit/sharing/hand-over-sheet';
import { act, currentHero, doing, phone, records, roster } from '../../phone';
import { EarlierCopies } from '../backups/earlier-copies';
import { StorageFault, UnreadableRecords } from '../backups/storage';

function open(id: string, path: string): void {
  switchHero(phone, id);
  go(path);
}

const isBenched = (hero: HeroRecord): boolean => hero.game === 'crypt-master' && hero.body.benched === true;

function HeroSheet({ hero }: { hero: HeroRecord }): VNode {
  const { id, body } = hero;
  const benched = isBenched(hero);
  const remove = closing(() => act({ on: 'phone', type: 'delete', id }));
  const handOver = (): unknown =>
    present(<HandOverSheet title={body.name} travelling={withItsMercenaries(records.value, hero)} />);
  const sitOut = closing(doing(id, { type: 'bench', benched: !benched }));
  return (
    <Sheet title={body.name}>
      <div class="stack tight">
        <OptionButton text="Edit the full sheet" onClick={closing(() => open(id, 'sheet'))} />
        <OptionButton text="Rename" opens={<RenameSheet id={id} name={body.name} />} />
        <OptionButton text="Hand over" detail="QR code, link or backup file" onClick={handOver} />
        {hero.game === 'crypt-master' && (
          <OptionButton
            text={benched ? 'Join the quest' : 'Sit this quest out'}
            detail={benched ? '' : 'no party spells or targeting'}
            onClick={sitOut}
          />
        )}
        <OptionButton text="Delete" detail="kept under Recently deleted" onClick={remove} />
      </div>
    </Sheet>
  );
}

export const Heroes = (): VNode => (
  <>
    <StorageFault />
    <ul class="columns">
      {roster.value
        .toSorted((a, b) => a.body.name.localeCompare(b.body.name))
        .map((hero) => (
          <li key={hero.id} class="line">
            <Token {...recordLook(hero)} />
            <button type="button" class="label" onClick={() => open(hero.id, 'play')}>
              <b>{hero.body.name}</b>{' '}
              <small>
                {summaryOf(hero)}
                {isBenched(hero) && ' · sitting out'}
              </small>
            </button>
            {hero === currentHero.value && <span class="tag">Playing</span>}
            <IconButton icon={Ellipsis} label={`More for ${hero.body.name}`} opens={<HeroSheet hero={hero} />} />
          </li>
        ))}
    </ul>
    <div class="tiles">
      <Button text="New hero" class="primary" to="new" />
      <Button text="Paste a code" to="receive" />
    </div>
    <UnreadableRecords />
    <RecentlyDeleted among={recordsOf(records.value, 'hero')} />
    <EarlierCopies />
  </>
);
