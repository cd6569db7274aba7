import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LINKING, launching } from './support/browser';
import { linkSays } from './support/live';
import { expect, test } from './support/player';

const FILM = join(tmpdir(), `crypt-camera-${process.pid}`, 'film.y4m');
const SIDE = 640;

test.use({
  launchOptions: launching(
    ...LINKING,
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${FILM}`,
  ),
  permissions: ['camera'],
});
test.beforeAll(() => {
  mkdirSync(dirname(FILM), { recursive: true });
  film('\0'.repeat(SIDE ** 2));
});
test.afterAll(() => rmSync(dirname(FILM), { recursive: true }));

/** One frame, with a character for the light of each pixel. A camera that is still running keeps the old file. */
function film(light) {
  const grey = '\x80'.repeat(SIDE ** 2 / 2);
  writeFileSync(`${FILM}.new`, `YUV4MPEG2 W${SIDE} H${SIDE} F5:1 Ip A1:1 C420jpeg\nFRAME\n${light}${grey}`, 'latin1');
  renameSync(`${FILM}.new`, FILM);
}

/** Puts the QR code that a phone shows in front of the camera, which reads its film each time that it starts. */
async function holdUp(phone) {
  const light = await phone.find('img', 'QR code').evaluate((svg, side) => {
    const context = new OffscreenCanvas(side, side).getContext('2d');
    context.scale(side / svg.viewBox.baseVal.width, side / svg.viewBox.baseVal.width);
    context.fill(new Path2D(svg.firstChild.getAttribute('d')));
    const ink = context.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 3);
    return Array.from(ink, (alpha) => String.fromCharCode(255 - alpha)).join('');
  }, SIDE);
  film(light);
}

test('two scans pair phones with no relay, and the scanner receives a hero', async ({ player: gm, otherPhone }) => {
  const ann = await otherPhone({ permissions: ['camera'] });
  const sockets = [];
  for (const { page } of [gm, ann]) page.on('websocket', (socket) => sockets.push(socket.url()));
  await ann.create('Knight', { name: 'Ann' });
  await gm.open('table');
  await gm.tap('Pair without internet');
  await gm.pick('I am the GM');
  await holdUp(gm);
  await ann.tab('Table');
  await ann.tap('Join a table');
  await ann.tap('Join the table');
  await holdUp(ann);
  await gm.pick('Scan their answer');
  await expect(ann.page).toHaveURL(/#\/play$/);
  await expect(gm.dialog.getByRole('listitem')).toHaveText([/^GM/, /^Ann Live/]);
  await gm.pick('Close');
  await ann.tap('Live table');
  await ann.pick('Leave the table', 'Leave the table');
  await gm.tap('Live table');
  await expect(gm.dialog.getByRole('listitem')).toHaveText([/^GM/]);
  await linkSays(gm, 'Live');
  expect(sockets).toEqual([]);

  await ann.open('heroes');
  await ann.tap('More for Ann');
  await ann.pick('Hand over');
  await holdUp(ann);
  await gm.open('receive');
  await gm.tap('Scan a QR code');
  await gm.tap('Accept');
  await expect(gm.page.getByRole('banner')).toContainText('Ann');
});

test('a refused camera is explained', async ({ otherPhone }) => {
  const phone = await otherPhone({ permissions: [] });
  await phone.open('table');
  await phone.tap('Join a table');
  await expect(phone.dialog.getByRole('alert')).toContainText('The camera was refused');
});
