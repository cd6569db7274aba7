// Read to me, and the board's sounds.
import { quicken, roomWith, square } from './support/board';
import { expect, test } from './support/player';
import { DROWNED_BELL } from './support/saved';

/** Notes what is said in which voice, and which audio context plays each note. At first the only voice is a server's. */
function listen() {
  const contexts = [];
  Object.assign(window, { said: [], notes: [], voices: [{ name: 'Far', lang: 'en-US', default: true }] });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => window.voices,
    speak: ({ text, voice }) => text && window.said.push(`${voice.name}: ${text}`),
    cancel: () => window.said.splice(0),
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    if (!contexts.includes(this.context)) contexts.push(this.context);
    window.notes.push(contexts.indexOf(this.context));
    start.call(this, at);
  };
}

test('Read to me speaks a room once, in a voice of the device’s own, until it is switched off', async ({
  player,
  page,
}) => {
  const said = () => page.evaluate(() => window.said);
  const room = async () => (await said()).filter((text) => text.includes('quarrelling over a row'));
  await page.addInitScript(listen);
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.act({ on: 'party', type: 'play-adventure', id: 'bell', body: DROWNED_BELL });
  }, 'table');
  await player.tap('Read to me');
  await expect(page.getByText('no voice of its own')).toBeVisible();
  expect(await said()).toEqual([]);

  await page.evaluate(() => {
    window.voices.push(
      { name: 'Nah', lang: 'de-DE', localService: true, default: false },
      { name: 'Near', lang: 'en-GB', localService: true, default: false },
    );
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await expect.poll(room).toEqual([expect.stringMatching(/^Near: /)]);
  await player.tab('Play');
  await player.tab('Table');
  await expect(player.button('Read to me')).toHaveAttribute('aria-pressed', 'true');
  expect(await room()).toHaveLength(1);
  await player.tap('Read to me');
  expect(await said()).toEqual([]);
});

test('a blow on the board sounds, from a new audio context after a lock, and not when switched off', async ({
  player,
  page,
}) => {
  const contextsHeard = () => page.evaluate(() => [...new Set(window.notes)]);
  const strike = async () => {
    await player.until(() => player.press(square(player, /Orc 1, attack/)));
    if (await page.getByText('Tap a square, or end the turn').isVisible()) await player.tap('End turn');
    await expect(page.getByText(/Move up to \d+/)).toBeVisible();
  };
  await page.addInitScript(listen);
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await quicken(game, 20);
    const body = roomWith(6, 5, ['orc', [1, 2], { HP: 90, ATT: 0 }]);
    await game.act({ on: 'party', type: 'play-adventure', id: 'arena', body });
    await game.fight('next-turn');
  }, 'table');
  await strike();
  await expect.poll(contextsHeard).toEqual([0]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await player.tap('More for the adventure');
  await player.find('checkbox', 'Board sounds').uncheck();
  await player.pick('Close');
  await expect(player.find('checkbox', 'Board sounds')).toBeHidden();
  await strike();
  expect(await contextsHeard()).toEqual([0]);
  await player.tap('More for the adventure');
  await player.find('checkbox', 'Board sounds').check();
  await player.pick('Close');
  await strike();
  await expect.poll(contextsHeard).toEqual([0, 1]);
});
