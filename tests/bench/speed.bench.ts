// Prints figures and asserts no time. docs/speed.md gives the method.
import { test } from '../support/live';
import { DIST, offlineReady, serve } from '../support/site';
import { BYTE_LIMITS, firstHero, firstScreenBytes, precachedBytes } from '../support/weight';
import { crowd } from './crowd';
import { buildFloor } from './floor';
import {
  ALL_TAPS,
  heapOf,
  interleaved,
  median,
  PLAIN_TAPS,
  percentile,
  slowly,
  tapQuickly,
  timeFirstTap,
  timeKeystrokes,
  timeLaunch,
  timeTaps,
} from './measure';
import { linking, pageOn, phoneWith } from './phones';
import { print, printRatio } from './print';
import { buildOf, FORMAT_3 } from './releases';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const SLOW_4G = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const QUERIES = ['posion', 'can a halberd hit the square in front', 'fire ball', 'white shield', 'revive a dead hero'];
/** In milliseconds. They lie on both sides of the moment when a snapshot is saved, so some taps run into that. */
const PAUSES = [500, 560, 580, 590, 600, 610, 620, 700];

/** A phone with this build, and one with the release of format 3. */
const bothReleases = async (testInfo, prepare) => [
  await phoneWith(DIST, testInfo.outputPath('now'), prepare),
  await phoneWith(buildOf(FORMAT_3), testInfo.outputPath('then'), prepare),
];

const close = (phones) => Promise.all(phones.map(({ context }) => context.close()));
const launch =
  ({ context, url }, path = '') =>
  () =>
    timeLaunch(context, url + path);

async function tapping(phone, buttons) {
  const page = await pageOn(phone);
  return slowly(page, () => timeTaps(page, buttons, PAUSES.slice(PAUSES.length % buttons.length)));
}

function printResponses(figure, [now, then]) {
  printRatio(`${figure}, median ÷ format 3`, now, then, 0.6, median);
  printRatio(`${figure}, 95th percentile ÷ format 3`, now, then, 0.6, (times) => percentile(times, 0.95));
}

test('bytes', async ({ otherPhone }) => {
  const printBytes = (figure, bytes, limit) => print(figure, bytes / 1000, limit / 1000, ' kB');
  printBytes('Downloaded before the first screen', await firstScreenBytes(await otherPhone()), BYTE_LIMITS.firstScreen);
  printBytes('Downloaded before a first hero', (await firstHero(await otherPhone())).bytes, BYTE_LIMITS.firstHero);
  printBytes('Everything precached', precachedBytes(), BYTE_LIMITS.precached);
});

test('first visit', async ({ browser }, testInfo) => {
  await buildFloor(testInfo.outputPath('floor'));
  const [site, floor] = [await serve(DIST, 0, true), await serve(testInfo.outputPath('floor'), 0, true)];
  const visit = (url) => async () => {
    const context = await browser.newContext();
    return timeLaunch(context, url, SLOW_4G).finally(() => context.close());
  };
  const [app, empty] = await interleaved(ROUNDS, [visit(site.url), visit(floor.url)]);
  printRatio('First visit on slow 4G ÷ the floor', app, empty, 1);
  await Promise.all([site.stop(), floor.stop()]);
});

test('offline launch', async ({ site: _ }, testInfo) => {
  await buildFloor(testInfo.outputPath('floor'));
  const phones = await bothReleases(testInfo);
  const [{ context }, floor] = [phones[0], await serve(testInfo.outputPath('floor'))];
  const page = await context.newPage();
  await page.goto(floor.url);
  await offlineReady(page);
  await Promise.all([page.close(), floor.stop()]);

  const [empty, play] = await interleaved(ROUNDS, [launch({ context, url: floor.url }), launch(phones[0])]);
  printRatio('Launch to Play ÷ the floor', play, empty, 1.3);
  const spells = await interleaved(
    ROUNDS,
    phones.map((phone) => launch(phone, '#/spells')),
  );
  printRatio('Launch to Spells ÷ format 3', ...spells, 0.7);
  const firstTap =
    ({ context, url }) =>
    (round) =>
      timeFirstTap(context, url, `[aria-label="${round % 2 ? 'Heal' : 'Hurt'} 1"]`);
  printRatio('Launch to a first tap’s result ÷ format 3', ...(await interleaved(ROUNDS, phones.map(firstTap))), 1);
  await close(phones);
});

test('linked launch', async ({ browser, relay }, testInfo) => {
  const phones = await bothReleases(testInfo, linking(browser, relay));
  const times = await interleaved(
    ROUNDS,
    phones.map((phone) => launch(phone)),
  );
  printRatio('Launch of a linked phone ÷ format 3', ...times, 0.7);
  await close(phones);
});

test('taps and keystrokes', async ({ site: _ }, testInfo) => {
  const phones = await bothReleases(testInfo);
  const taps = await Promise.all(phones.map((phone) => tapping(phone, ALL_TAPS)));
  printResponses('Tap', await interleaved(ROUNDS, taps));
  const pages = await Promise.all(phones.map((phone) => pageOn(phone, '#/lookup')));
  const typing = pages.map((page) => slowly(page, (round) => timeKeystrokes(page, QUERIES[round % QUERIES.length])));
  printResponses('Keystroke', await interleaved(Math.min(ROUNDS, 2 * QUERIES.length), typing));
  await close(phones);
});

test('a crowded phone', async ({ site: _ }, testInfo) => {
  const phones = [
    await phoneWith(DIST, testInfo.outputPath('many'), crowd),
    await phoneWith(DIST, testInfo.outputPath('one')),
  ];
  const launches = await interleaved(
    ROUNDS,
    phones.map((phone) => launch(phone)),
  );
  printRatio('Launch on a crowded phone ÷ one hero’s', ...launches, 1.2);
  const taps = await Promise.all(phones.map((phone) => tapping(phone, PLAIN_TAPS)));
  printRatio('Tap on a crowded phone ÷ one hero’s, median', ...(await interleaved(ROUNDS, taps)), 1.2, median);
  await close(phones);
});

test('heap', async ({ site: _ }, testInfo) => {
  const phone = await phoneWith(DIST, testInfo.outputPath('phone'));
  const page = await pageOn(phone);
  await tapQuickly(page, ALL_TAPS, 500);
  const early = await heapOf(page);
  await tapQuickly(page, ALL_TAPS, 4500);
  print('Heap growth from 500 to 5,000 actions', ((await heapOf(page)) - early) / 1e6, 5, ' MB');
  await close([phone]);
});
