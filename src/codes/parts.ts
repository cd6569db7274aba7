// A long code as several coarse QR codes, shown in turn: `CP<number>/<count>/<end of the code>:<its share>`.

const [LONGEST_PART, MOST_PARTS] = [500, 16];
export const LONGEST_IN_PARTS = LONGEST_PART * MOST_PARTS;

export function partsOf(code: string): string[] {
  const count = Math.ceil(code.length / LONGEST_PART);
  const size = Math.ceil(code.length / count);
  // A code ends with its checksum, which tells its parts from another's.
  const id = `${count}/${code.slice(-6)}`;
  return Array.from({ length: count }, (_, at) => `CP${at + 1}/${id}:${code.slice(at * size, (at + 1) * size)}`);
}

type Gathered = { whole: string } | { seen: number; count: number };

/** Gives the function that takes each scanned text. One that is not a part is whole as it is. */
export function gatherParts(): (text: string) => Gathered {
  let [gathering, parts] = ['', new Map<number, string>()];
  return (text) => {
    const [, number, id, count, share = ''] = /^CP(\d\d?)\/((\d\d?)\/.{1,6}):(.*)$/.exec(text) ?? [];
    if (!id) return { whole: text };
    if (id !== gathering) [gathering, parts] = [id, new Map()];
    parts.set(Number(number), share);
    const found = Array.from({ length: Number(count) }, (_, at) => parts.get(at + 1) ?? []).flat();
    return found.length < Number(count) ? { seen: found.length, count: Number(count) } : { whole: found.join('') };
  };
}
