import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';

export const FORMAT_2 = '034a5ca';
export const FORMAT_3 = '80eabfc';

const entry = (rules, simulator, book) => `
  import { estimates } from '${rules}/crypt-master/${simulator}/danger';
  import { sampleParty } from '${rules}/crypt-master/${simulator}/party';
  import { foes } from '${rules}/crypt-master/data/foes';
  import { bookOf } from '${rules}/crypt-master/${book}/rulebook';

  /** Plays the sample party against these kinds of foe for about this many fights. */
  export function play(kindIds, fights, seed, board) {
    const book = bookOf();
    const matchup = { book, party: sampleParty(book), board, foes: kindIds.map((kindId) => ({ kindId, kind: foes[kindId] })) };
    for (const danger of estimates(matchup, seed)) if (danger.settled || danger.fights >= fights) return danger;
  }`;

/** A module as one script that declares `name`. */
export async function bundled(file, name) {
  const lib = { entry: file, name, formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  return output[0].code;
}

/** The odds of a commit, or else of the working tree, as one script that declares `odds`. */
export async function oddsScript(commit) {
  const folder = mkdtempSync(join(tmpdir(), 'odds-'));
  try {
    if (commit) {
      const input = execFileSync('git', ['archive', commit, 'src/rules'], { maxBuffer: 1e8 });
      execFileSync('tar', ['-x', '--exclude=tsconfig.json', '-C', folder], { input });
      symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    }
    writeFileSync(
      join(folder, 'odds.js'),
      entry(resolve(commit ? folder : '.', 'src/rules'), ...(commit ? ['danger', 'scene'] : ['simulator', 'book'])),
    );
    return await bundled(join(folder, 'odds.js'), 'odds');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The folder of a commit's own production build. It is made once, with that commit's packages, and kept. */
export function buildOf(commit) {
  const folder = join(tmpdir(), `crypt-companion-${commit}`);
  if (!existsSync(join(folder, 'dist'))) {
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x', '-C', folder], { input: execFileSync('git', ['archive', commit], { maxBuffer: 1e9 }) });
    execFileSync('npm', ['run', 'build'], { cwd: folder });
  }
  return join(folder, 'dist');
}
