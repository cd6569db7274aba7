import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @type {(name: string) => string[]} */
const placesOf = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** @type {() => string | undefined} */
const installed = () => [...NAMES.flatMap(placesOf), chromium.executablePath()].find((path) => existsSync(path));

/** @type {(command: string) => string | undefined} */
function installWith(command) {
  console.error(`No Chromium found. Trying: ${command}`);
  try {
    execSync(command, {
      stdio: ['ignore', 2, 2],
      timeout: 600_000,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch {
    console.error('That did not work.');
  }
  return installed();
}

/**
 * The Chromium named by the CHROMIUM setting or on PATH. With none, it gets one or says what to install.
 * @returns {string}
 */
export function findChromium() {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM names ${named}, which does not exist.`);
  const path =
    named ||
    installed() ||
    installWith('npx playwright install chromium --no-shell') ||
    (process.getuid?.() === 0 && installWith('apt-get update && apt-get install -y chromium chromium-headless-shell'));
  if (!path) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM to its full path.');
  return path;
}

/**
 * Chromium with no windows of its own, which runs the tests in a quarter less time. Without it, the whole one.
 * @returns {string}
 */
export function findHeadlessShell() {
  const whole = findChromium();
  return (!process.env.CHROMIUM && placesOf('chromium-headless-shell').find((path) => existsSync(path))) || whole;
}
