import { effect } from '@preact/signals';
import { route } from '../../app/browser/routes';
import { usesLiveTable } from '../../app/dispatch/live-table-calls';
import { wasRunningFight } from '../../app/hero-in-hand';
import { isOutdated } from '../../app/phone';
import { keptSnapshot, SNAPSHOT_KEY, type Snapshot, STAMPED, stampOf } from '../../launch/snapshot';
import { isDead, isInDanger } from '../../rules/crypt-master/queries';
import { recordLook } from '../kit/look';
import { currentHero, head, modifier, phone, preferences, refusal, scene, storageFault } from '../phone';

/** How the hero on Play stands, which colours the whole page. */
function healthOnPlay(): string {
  const [id = '', now] = [currentHero.value?.id, scene.value];
  if (route.value !== 'play' || !now.creatures.has(id)) return '';
  return isDead(now, id) ? 'dead' : isInDanger(now, id) ? 'danger' : '';
}

/** Keeps the page in its theme and in the current hero's colour. Call it before the first render, which it would restyle. */
export function dressPage(): void {
  const { dataset } = document.documentElement;
  effect(() => {
    const look = currentHero.value && recordLook(currentHero.value);
    const wanted = { theme: preferences.value.theme, colour: look?.colour ?? '', health: healthOnPlay() };
    for (const [name, value] of Object.entries(wanted)) if (dataset[name] !== value) dataset[name] = value;
  });
}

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

function snapshotOf(hero: string, stamp: string): string {
  if (!isAsSaved() || !document.querySelector('.play') || document.querySelector('.recap')) return '';
  const body = document.body.cloneNode(true) as HTMLElement;
  for (const passing of body.querySelectorAll('dialog, .notice button, .repeats, .result > section')) passing.remove();
  const { build: _, ...dataset } = document.documentElement.dataset;
  return JSON.stringify({ stamp, hero, dataset, html: body.innerHTML } satisfies Snapshot);
}

function save(): void {
  const hero = currentHero.value;
  const local = STAMPED.map((key) => phone.local.value[key]);
  const stamp = stampOf(head.value, hero, local);
  const snapshot = hero ? snapshotOf(hero.id, stamp) : '';
  // One that is out of date is emptied, so that a launch does not wait to find that out.
  if (!snapshot && keptSnapshot()?.includes(JSON.stringify(stamp))) return;
  try {
    localStorage.setItem(SNAPSHOT_KEY, snapshot);
  } catch {
    // With storage full or blocked, the next launch is an ordinary one.
  }
}

/** Saves Play for the next launch, soon after each change and as the page is hidden. */
export function keepSnapshot(): void {
  effect(() => {
    // It reads these only to run again when they change.
    void [head.value, phone.local.value, isAsSaved()];
    const timer = setTimeout(save, AFTER);
    return () => clearTimeout(timer);
  });
  document.addEventListener('visibilitychange', () => document.hidden && save());
}
