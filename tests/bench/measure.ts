// Everything is timed inside the page, up to the frame that shows the outcome.

export async function slowPage(context, network, rate = 4) {
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  page.slowBy = (times) => device.send('Emulation.setCPUThrottlingRate', { rate: times });
  await page.slowBy(rate);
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
    // How late the page was counts too, as it would for a finger.
    window.after = async (pause) => {
      const due = performance.now() + pause;
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      return due;
    };
    window.usable = window.shown(() => document.querySelector('main button') && !document.querySelector('.splash'));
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

/** A slowed page keeps a core busy even while idle, so pages that take turns are slowed only for their own. */
export const slowly = (page, job) => async (round) => {
  await page.bringToFront();
  await page.slowBy(4);
  return job(round).finally(() => page.slowBy(1));
};

/** How the buttons' names begin. Attack is apart, because with foes on the phone it asks for a target. */
export const PLAIN_TAPS = ['Hurt 1', 'STR', 'Heal 1'];
export const ALL_TAPS = [...PLAIN_TAPS, 'Attack'];

/** Taps the buttons in turn, one after each pause, and gives each time to the saved and painted result. */
export const timeTaps = (page, buttons, pauses) =>
  page.evaluate(
    async ([names, rests]) => {
      const text = () => document.querySelector('output').textContent;
      const named = (name) =>
        [...document.querySelectorAll('main button')].find((each) =>
          (each.ariaLabel ?? each.textContent).startsWith(name),
        );
      const times = [];
      for (const [tap, rest] of rests.entries()) {
        const [before, button] = [text(), named(names[tap % names.length])];
        const start = await window.after(rest);
        const done = window.shown(() => text() !== before);
        button.click();
        times.push((await done) - start);
      }
      return times;
    },
    [buttons, pauses],
  );

export const tapQuickly = (page, buttons, count) => timeTaps(page, buttons, Array(count).fill(0));

/** Types a query a letter at a time. A keystroke that changes nothing on screen still waits for its frame. */
export const timeKeystrokes = (page, query) =>
  page.evaluate(async (text) => {
    const box = document.querySelector('input[type="search"]');
    const times = [];
    box.focus();
    for (let length = 1; length <= text.length; length++) {
      const start = await window.after(120);
      const done = window.shown(() => true);
      box.value = text.slice(0, length);
      box.dispatchEvent(new Event('input', { bubbles: true }));
      document.body.dataset.keystroke = length;
      times.push((await done) - start);
    }
    await window.after(600);
    return times;
  }, query);

export async function heapOf(page) {
  const device = await page.context().newCDPSession(page);
  await device.send('HeapProfiler.collectGarbage');
  return (await device.send('Runtime.getHeapUsage')).usedSize;
}

const ascending = (times) => times.toSorted((a, b) => a - b);

export const percentile = (times, share) => ascending(times)[Math.ceil(times.length * share) - 1];

export const median = (times) => percentile(times, 0.5);

/** The mean of the fastest third: a busy machine only ever adds time. */
export function fastest(times) {
  const few = ascending(times).slice(0, Math.ceil(times.length / 3));
  return few.reduce((total, time) => total + time) / few.length;
}

/** Runs the jobs turn about, so that they share whatever else the machine is doing. */
export async function interleaved(rounds, jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, job] of jobs.entries()) times[index].push(...[await job(round)].flat());
  return times;
}

/** Taps a button in the first frame that shows it, and gives the time from the start of the launch to the saved result. */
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
