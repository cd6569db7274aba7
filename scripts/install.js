// Installs the locked packages when they are missing or stale, so that a fresh clone needs no set-up step.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stamp = 'node_modules/.lockfile-hash';
const hash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
  // The flags undo what a parent npm passes down. Output goes to stderr because `npm pack` owns stdout.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stamp, hash);
}
