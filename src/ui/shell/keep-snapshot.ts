import { effect } from '@preact/signals';
import { route } from '../../app/browser/routes';
import { usesLiveTable } from '../../app/dispatch/live-table-calls';
import { wasRunningFight } from '../../app/hero-in-hand';
import { isOutdated } from '../../app/phone';
import { SNAPSHOT_KEY, type Snapshot, STAMPED, stampOf } from '../../launch/snapshot';
import { currentHero, head, modifier, phone, refusal, storageFault } from '../phone';

/** In milliseconds. It keeps the work out of the way of taps. */
const AFTER = 600;

/** Whether the page shows Play, and nothing that a fresh launch would not. A linked phone shows figures that it has not saved. */
const isAsSaved = (): boolean =>
  route.value === 'play' &&
  currentHero.value?.game === 'crypt-master' &&
  !(
    storageFault.value ||
    isOutdated(phone) ||
    usesLiveTable(phone) ||
    refusal.value ||
    modifier.value ||
    wasRunningFight(phone)
  );

function save(): void {
  const [hero, body] = [currentHero.value, document.body.cloneNode(true) as HTMLElement];
  if (!hero || !isAsSaved() || !body.querySelector('.play') || body.querySelector('.recap')) return;
  for (const passing of body.querySelectorAll('dialog, .notice button, .repeats, .result > section')) passing.remove();
  const local = STAMPED.map((key) => phone.local.value[key]);
  const { build: _, ...dataset } = document.documentElement.dataset;
  const snapshot: Snapshot = { stamp: stampOf(head.value, hero, local), hero: hero.id, dataset, html: body.innerHTML };
  try {
    localStorage.setItem(SNAPSHOT_KEY, JSON.stringify(snapshot));
  } catch {
    // With storage full or blocked, the next launch is an ordinary one.
  }
}

/** Saves Play for the next launch, soon after each change and as the page is hidden. */
export function keepSnapshot(): void {
  effect(() => {
    const timer = head.value && phone.local.value && isAsSaved() ? setTimeout(save, AFTER) : undefined;
    return () => clearTimeout(timer);
  });
  document.addEventListener('visibilitychange', () => document.hidden && save());
}
