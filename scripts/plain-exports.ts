// The bundler gives each name that one file takes from another a second short name, and pairs them in a list that hardly
// compresses. Here a file exports such a name as it is.
import type { Plugin, Rolldown } from 'vite';

/** Longer names are the source's own, which a lazy import or a worker may ask for. */
const PAIR = /^([\w$]+)(?: as ([\w$]{1,2}))?$/;

function rename(chunk: Rolldown.OutputChunk, all: readonly Rolldown.OutputChunk[]): void {
  const [whole, list = ''] = /export\{([^}]*)\}(?=;?\s*$)/.exec(chunk.code) ?? [];
  const pairs = list.split(',').map((each) => PAIR.exec(each));
  if (!whole || pairs.includes(null)) return;
  const names = new Map(pairs.map((pair) => [pair?.[2] ?? pair?.[1], pair?.[1]]));
  chunk.code = chunk.code.replace(whole, () => `export{${[...new Set(names.values())].sort()}}`);
  const file = chunk.fileName.replace('assets/', './');
  const imported = (pair: string): string => {
    const [name, local = name] = pair.split(' as ');
    return `${names.get(name)} as ${local}`;
  };
  for (const other of all)
    other.code = other.code
      .replace(
        new RegExp(`(?<=import\\{)[^}]*(?=\\}from"${file}")`, 'g'),
        (each) => `${each.split(',').map(imported).sort()}`,
      )
      .replace(new RegExp(`(?<=import\\(\`${file}\`\\)\\.then\\(e=>e\\.)[\\w$]+`, 'g'), (name) => `${names.get(name)}`);
}

export const plainExports: Plugin = {
  name: 'plain-exports',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const chunk of chunks) rename(chunk, chunks);
    },
  },
};
