// The floor: an empty page on the app's libraries, which reads one row and shows one button.
import { signal } from '@preact/signals';
import { Dexie } from 'dexie';
import { h, render } from 'preact';
import { Workbox } from 'workbox-window';

const database = new Dexie('floor');
database.version(1).stores({ rows: 'id' });
const label = signal((await database.rows.get(1))?.label ?? 'Ready');
render(h('main', null, h('button', { type: 'button' }, label)), document.body);
requestAnimationFrame(() => setTimeout(() => new Workbox('sw.js').register(), 50));
