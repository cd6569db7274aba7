// The schemas of all that is saved and all that is sent, written out so that a release can freeze them.
import { readdirSync } from 'node:fs';
import { publishedMessagesSchema } from '../../src/app/live/messages/message-schema';
import { rulesSchema, viewsSchema } from '../../src/app/live/views';
import { PROTOCOL, packetSchema } from '../../src/live/packets';
import { phonesSchema } from '../../src/live/phones';
import { commandSchema } from '../../src/rules/commands';
import { entrySchema } from '../../src/storage/log-entry';
import { FORMAT, recordSchema } from '../../src/storage/records';

/** Commands are saved in the Undo history and in unsettled messages. */
const SAVED = { record: recordSchema, log: entrySchema, command: commandSchema };
const SENT = {
  packet: packetSchema,
  phones: phonesSchema,
  views: viewsSchema,
  rules: rulesSchema,
  messages: publishedMessagesSchema,
  log: entrySchema,
};

/** What a pipe adds. Of a custom check, only the metadata beside it can be seen. */
const limitsOf = ({ pipe = [] }) =>
  pipe.flatMap((item) => {
    if (item.kind === 'schema') return limitsOf(item);
    const limit = item.metadata ? JSON.stringify(item.metadata) : item.requirement;
    return limit === undefined || typeof limit === 'function' ? item.type : `${item.type}=${limit}`;
  });

/** The values of a variant's key that lead to this option. */
function tagsOf(option, key) {
  if (option.type === 'variant') return tagsOf(option.options[0], key);
  const tag = option.entries[key];
  return tag.options ?? [tag.literal];
}

function linesOf(schema, path) {
  const { type, wrapped, entries, options, item, items, key, value } = schema;
  const own = (...more) => [`${path}:`, type, ...more, ...limitsOf(schema)].join(' ');
  if (wrapped)
    return linesOf(wrapped, `${path}?${schema.default === undefined ? '' : `=${JSON.stringify(schema.default)}`}`);
  if (entries) return [own(), ...Object.entries(entries).flatMap(([name, each]) => linesOf(each, `${path}.${name}`))];
  if (item) return [own(), ...linesOf(item, `${path}[]`)];
  if (items) return [own(), ...items.flatMap((each, at) => linesOf(each, `${path}[${at}]`))];
  if (type === 'record') return [own(), ...linesOf(key, `${path}{key}`), ...linesOf(value, `${path}{value}`)];
  if (type === 'union') return options.flatMap((each, at) => linesOf(each, `${path}<${at}>`));
  if (type === 'variant') return options.flatMap((each) => linesOf(each, `${path}<${tagsOf(each, key).toSorted()}>`));
  if (type === 'lazy' || type === 'intersect') throw new Error(`${path}: a ${type} schema cannot be written out yet.`);
  return [own(...(options?.toSorted() ?? []), ...('literal' in schema ? [schema.literal] : []))];
}

/** A sorted line for each field. */
export function shapesOf(schemas) {
  const lines = Object.entries(schemas).flatMap(([name, schema]) => linesOf(schema, name));
  return `${lines.sort().join('\n')}\n`;
}

const version = (name, number, schemas) => ({
  name,
  number,
  folder: `tests/frozen/${name}-${number}`,
  file: `tests/frozen/${name}-${number}/shapes.txt`,
  shapes: () => shapesOf(schemas),
});

export const VERSIONS = [version('format', FORMAT, SAVED), version('protocol', PROTOCOL, SENT)];

/** The released formats, or protocols. */
export const frozenNumbers = (name) =>
  readdirSync('tests/frozen').flatMap((folder) => (folder.startsWith(`${name}-`) ? Number(folder.split('-')[1]) : []));
