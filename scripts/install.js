// Installs the locked packages when they are missing or stale, so that a fresh clone needs no set-up step.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const { node } = process.versions;
const [major = 0, minor = 0] = node.split('.').map(Number);

// Vite's own range, and `engines` in package.json, which npm only warns about.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Crypt Companion cannot be built on Node ${node}. It needs Node 22.12 or later, or 20.19 to 20.x.`);
  process.exit(1);
}

// npm leaves out the native packages that do not suit this Node or this computer, so a change of either needs a reinstall.
const stamp = 'node_modules/.installed-for';
const lockfile = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
const wanted = [node, process.platform, process.arch, lockfile].join(' ');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  // The flags undo what a parent npm passes down. Output goes to stderr because `npm pack` owns stdout.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, wanted);
}
