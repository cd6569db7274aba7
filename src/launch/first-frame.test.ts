import { IDBFactory } from 'fake-indexeddb';
import { afterEach, expect, test, vi } from 'vitest';
import { DATABASE } from '../storage/names';
import { showFirstFrame } from './first-frame';

afterEach(() => vi.unstubAllGlobals());

const refuse = () => {
  throw new Error('SecurityError');
};

/** Gives `blocked` if another connection is still open. */
const open = (version) =>
  new Promise((resolve) => {
    const request = indexedDB.open(DATABASE, version);
    request.onblocked = () => resolve('blocked');
    request.onsuccess = () => resolve(request.result.close() ?? 'opened');
  });

function pageWith(localStorage) {
  const document = { createElement: () => ({}), querySelector: vi.fn(() => null) };
  const globals = {
    localStorage,
    document,
    indexedDB: new IDBFactory(),
    location: { hash: '' },
    addEventListener: (_, run) => run(),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return document;
}

test.each([
  ['is refused', refuse],
  ['holds nonsense', () => '{'],
])('no connection is left open when localStorage %s', async (_, getItem) => {
  pageWith({ getItem });
  await open(1);
  await showFirstFrame().catch(() => undefined);
  expect(await open(2)).toBe('opened');
});

test('a first launch goes on to New hero when localStorage is refused', async () => {
  const document = pageWith({ getItem: refuse, removeItem: refuse });
  await showFirstFrame();
  expect(document.querySelector).toHaveBeenCalledWith('.splash');
});
