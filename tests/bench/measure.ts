// Everything is timed inside the page, up to the frame that shows the outcome.

export async function slowPage(context, network, rate = 4) {
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate });
  if (network) {
    await device.send('Network.enable');
    await device.send('Network.emulateNetworkConditions', { offline: false, ...network });
  }
  await page.addInitScript(() => {
    window.shown = (isReady) =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!isReady()) return;
          watcher.disconnect();
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now());
            port2.postMessage(null);
          });
        });
        watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      });
    // Create hero, Next turn and the floor's one button are all `primary`.
    window.usable = window.shown(() => document.querySelector('button.primary'));
  });
  return page;
}

export async function timeLaunch(context, url, network) {
  const page = await slowPage(context, network);
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.usable);
  // The browser caches compiled code once a page goes idle, as it does on a phone.
  if (!network) await page.waitForTimeout(1500);
  await page.close();
  return time;
}

/** Hurt, an attribute and Heal. Attack is apart, because with foes on the phone it asks for a target. */
export const PLAIN_TAPS = ['[aria-label="Hurt 1"]', '.roll-buttons button', '[aria-label="Heal 1"]'];
export const ALL_TAPS = [...PLAIN_TAPS, '.attack button'];

/** Taps the buttons in turn, and gives each time to the saved result. */
export const timeTaps = (page, buttons, count, pause = 60) =>
  page.evaluate(
    async ([selectors, taps, rest]) => {
      const text = () => document.querySelector('output').textContent;
      const times = [];
      for (let tap = 0; tap < taps; tap++) {
        const before = text();
        const done = window.shown(() => text() !== before);
        const start = performance.now();
        document.querySelector(selectors[tap % selectors.length]).click();
        times.push((await done) - start);
        if (rest) await new Promise((resolve) => setTimeout(resolve, rest));
      }
      return times;
    },
    [buttons, count, pause],
  );

/** Types each query a letter at a time. A keystroke that changes nothing on screen still waits for its frame. */
export const timeKeystrokes = (page, queries) =>
  page.evaluate(async (all) => {
    const box = document.querySelector('input[type="search"]');
    const times = [];
    for (const query of all) {
      for (let length = 1; length <= query.length; length++) {
        await new Promise((resolve) => setTimeout(resolve, 120));
        const done = window.shown(() => true);
        const start = performance.now();
        box.value = query.slice(0, length);
        box.dispatchEvent(new Event('input', { bubbles: true }));
        document.body.dataset.keystroke = times.length;
        times.push((await done) - start);
      }
    }
    return times;
  }, queries);

export async function heapOf(page) {
  const device = await page.context().newCDPSession(page);
  await device.send('HeapProfiler.collectGarbage');
  return (await device.send('Runtime.getHeapUsage')).usedSize;
}

const ascending = (times) => times.toSorted((a, b) => a - b);

export const percentile = (times, share) => ascending(times)[Math.ceil(times.length * share) - 1];

/** The mean of the fastest third: a busy machine only ever adds time. */
export function fastest(times) {
  const few = ascending(times).slice(0, Math.ceil(times.length / 3));
  return few.reduce((total, time) => total + time) / few.length;
}

/** Runs the jobs turn about, so that they share whatever else the machine is doing. */
export async function interleaved(rounds, jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, job] of jobs.entries()) times[index].push(...[await job()].flat());
  return times;
}

/** Taps Hurt in the first frame that shows it, and gives the time from the start of the launch to the saved result. */
export async function timeFirstTap(context, url, button) {
  const page = await slowPage(context);
  await page.addInitScript((selector) => {
    window.tapped = window.usable.then(() => {
      const left = () => document.querySelector('[aria-valuenow]').getAttribute('aria-valuenow');
      const before = left();
      const done = window.shown(() => left() !== before);
      document.querySelector(selector).click();
      return done;
    });
  }, button);
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.tapped);
  await page.waitForTimeout(1500);
  await page.close();
  return time;
}

/** The CPU time of a page's whole process so far, in milliseconds. */
export async function cpuTimeOf(page) {
  const device = await page.context().newCDPSession(page);
  await device.send('Performance.enable');
  const { metrics } = await device.send('Performance.getMetrics');
  await device.detach();
  return 1000 * metrics.find(({ name }) => name === 'ProcessTime').value;
}
