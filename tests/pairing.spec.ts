import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { LINKING, launchingWhole } from './support/browser';
import { linkSays } from './support/live';
import { expect, test } from './support/player';

const FILM = join(tmpdir(), `crypt-camera-${process.pid}`, 'film.y4m');
const SIDE = 640;

test.use({
  launchOptions: launchingWhole(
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

/** Each frame has a character for the light of each pixel. A camera that is still running keeps the old file. */
function film(...frames) {
  const grey = '\x80'.repeat(SIDE ** 2 / 2);
  const pictures = frames.map((light) => `FRAME\n${light}${grey}`).join('');
  writeFileSync(`${FILM}.new`, `YUV4MPEG2 W${SIDE} H${SIDE} F5:2 Ip A1:1 C420jpeg\n${pictures}`, 'latin1');
  renameSync(`${FILM}.new`, FILM);
}

/** Puts the QR code that a phone shows, or each of its parts, in front of the camera, which reads its film as it starts. */
async function holdUp(phone, parts = 1) {
  const frames = await phone.find('img', 'QR code').evaluate(
    async (svg, [side, count]) => {
      const shown = new Map();
      for (; shown.size < count; await new Promise(requestAnimationFrame))
        shown.set(svg.firstChild.getAttribute('d'), side / svg.viewBox.baseVal.width);
      return [...shown].map(([path, scale]) => {
        const context = new OffscreenCanvas(side, side).getContext('2d');
        context.scale(scale, scale);
        context.fill(new Path2D(path));
        const ink = context.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 3);
        return Array.from(ink, (alpha) => String.fromCharCode(255 - alpha)).join('');
      });
    },
    [SIDE, parts],
  );
  film(...frames);
}

test('two scans pair phones with no relay, and the scanner recovers and receives a hero in parts', async ({
  player: gm,
  otherPhone,
}) => {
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
  await expect(gm.dialog.getByRole('listitem')).toHaveText([/^Host/, /^Ann Live/]);
  await gm.pick('Close');
  await ann.tap('Live table');
  await ann.pick('Leave the table', 'Leave the table');
  await gm.tap('Live table');
  await expect(gm.dialog.getByRole('listitem')).toHaveText([/^Host/]);
  await linkSays(gm, 'Live');
  expect(sockets).toEqual([]);

  await ann.open('sheet');
  await ann.field('Notes').fill(randomBytes(300).toString('hex'));
  await ann.until(() => ann.field('Notes').blur());
  await ann.open('heroes');
  await ann.tap('More for Ann');
  await ann.pick('Hand over');
  const [parts] = /\d+/.exec(await ann.dialog.getByText(/This code is in \d parts/).textContent());
  film('\0'.repeat(SIDE ** 2));
  await gm.open('receive');
  await gm.tap('Scan a QR code');
  // The camera stops while it sees nothing, so only one that is started again can see the code.
  await gm.page.waitForFunction(() => document.querySelector('video')?.currentTime > 0);
  await holdUp(ann, Number(parts));
  await gm.page.evaluate(() => document.querySelector('video').srcObject.getTracks()[0].stop());
  await gm.tap('Accept');
  await expect(gm.page.getByRole('banner')).toContainText('Ann');
});

test('a refused camera is explained', async ({ otherPhone }) => {
  const phone = await otherPhone({ permissions: [] });
  await phone.open('table');
  await phone.tap('Join a table');
  await expect(phone.dialog.getByRole('alert')).toContainText('The camera was refused');
});
