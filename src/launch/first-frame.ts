// What a launch can show before the app runs. It reads IndexedDB directly, because Dexie takes longer to load than this to finish.

import { DATABASE, HEAD } from '../storage/names';
import { keptSnapshot, SNAPSHOT_KEY, type Snapshot, STAMPED, stampOf } from './snapshot';

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Object(navigator).standalone === true;

/** iPads call themselves Macs, but only iOS has `standalone` and a touch screen together. */
const isIphone = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) || ('standalone' in navigator && navigator.maxTouchPoints > 1);

export const isIphoneApp = (): boolean => isIphone() && isInstalled();
export const isIphoneTab = (): boolean => isIphone() && !isIphoneApp();

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => reject(event.preventDefault());
  });

/** New hero, as the build drew it. */
function showNewHero(): void {
  const page = document.querySelector('template')?.content;
  if (!page) return;
  if (!isIphoneTab()) page.querySelector('[data-iphone-tab]')?.remove();
  document.body.replaceChildren(page);
  const naming = document.querySelector<HTMLElement>('[data-names]');
  const [field, names = []] = [naming?.querySelector('input'), naming?.dataset.names?.split(' ')];
  if (!field) return;
  field.value = names[Math.floor(Math.random() * names.length)] ?? '';
  field.dispatchEvent(new Event('input'));
}

/** It writes nothing: where there is no database yet, it leaves the making of one to Dexie. */
export async function showFirstFrame(): Promise<unknown> {
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  // Whatever can throw comes before the database is opened, since a connection left open would block its next upgrade.
  const snapshot: Snapshot | null = JSON.parse(keptSnapshot() || 'null');
  const page = Object.assign(document.createElement('template'), { innerHTML: snapshot?.html ?? '' });
  let isNew = false;
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => {
    opening.transaction?.abort();
    isNew = true;
    if (keptSnapshot() !== null) localStorage.removeItem(SNAPSHOT_KEY);
  };
  const database = await resultOf(opening).catch(() => undefined);
  try {
    if (isNew) return await parsed.then(() => isWanted() && showNewHero());
    if (!database || !snapshot) return undefined;
    const transaction = database.transaction(['meta', 'records']);
    const [hero, head, ...local] = await Promise.all([
      resultOf(transaction.objectStore('records').get(snapshot.hero)),
      ...[HEAD, ...STAMPED].map(async (key) => (await resultOf(transaction.objectStore('meta').get(key)))?.value),
    ]);
    await parsed;
    if (snapshot.stamp !== stampOf(head, hero, local) || !isWanted()) return undefined;
    Object.assign(document.documentElement.dataset, snapshot.dataset);
    return document.body.replaceChildren(page.content);
  } finally {
    database?.close();
  }
}

export const isOnPlay = (): boolean => /^(#\/?(play\/?)?)?$/.test(location.hash);

/** The address is still Play's, and the app has not drawn anything. */
const isWanted = (): boolean => isOnPlay() && document.querySelector('.splash') !== null;
