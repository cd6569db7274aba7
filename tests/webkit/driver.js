// WebKitGTK, spoken to as plain WebDriver. Parts are found by the roles and names that WebKit itself computes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 30_000;
/** Longer than a double tap, whose second touch the app would drop. */
const BETWEEN_TAPS = 400;
const CANDIDATES = {
  button: 'button, [role=button]',
  dialog: 'dialog',
  link: 'a',
  list: 'ul, ol, [role=list]',
  meter: 'meter, [role=meter]',
  radio: '[type=radio], [role=radio]',
  searchbox: '[type=search], [role=searchbox]',
  status: 'output, [role=status]',
  textbox: 'input, textarea',
};

export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function browserOn(send) {
  const run = (script, ...args) => send('/execute/sync', { script, args });
  const pathOf = (element) => `/element/${Object.values(element)[0]}`;
  /** An open dialog hides all else, and what is hidden has no name. A name may go on past what is given, from the end of a word. */
  async function find(role, name) {
    const elements = await run(
      `const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
       return [...document.querySelectorAll(arguments[0])].filter(
         (part) => within.contains(part) && part.checkVisibility({ visibilityProperty: true }),
       );`,
      CANDIDATES[role],
    );
    const labels = [];
    for (const element of elements) {
      const label = await send(`${pathOf(element)}/computedlabel`, undefined, 'GET');
      if (label.startsWith(name) && !/^[\p{L}\d]/u.test(label.slice(name.length))) return element;
      labels.push(label);
    }
    throw new Error(`No ${role} "${name}" among: ${labels.join(' | ')}`);
  }
  return {
    send,
    run,
    find,
    async press(role, name) {
      await eventually(async () => {
        const element = await find(role, name);
        await run('arguments[0].scrollIntoView({ block: "center" })', element);
        // A radio may be drawn by its label.
        await send(`${pathOf(await run('return arguments[0].labels?.[0] ?? arguments[0]', element))}/click`, {});
      });
      await sleep(BETWEEN_TAPS);
    },
    async type(role, name, text) {
      const element = await eventually(() => find(role, name));
      await run('arguments[0].focus(); arguments[0].select()', element);
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}

export async function withWebKit(play) {
  if (['WebKitWebDriver', 'xvfb-run'].some((program) => spawnSync('which', [program]).status !== 0)) {
    console.error('This test needs WebKit’s driver and Xvfb: apt-get install webkit2gtk-driver xvfb');
    process.exit(1);
  }
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  async function command(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await eventually(() => command('/status', undefined, 'GET'));
    const { sessionId, capabilities } = await command('/session', { capabilities: {} });
    await play(browserOn((path, ...rest) => command(`/session/${sessionId}${path}`, ...rest)));
    await command(`/session/${sessionId}`, undefined, 'DELETE');
    return capabilities.browserVersion;
  } finally {
    process.kill(-driver.pid);
  }
}
