import { constants, deflateRawSync } from 'node:zlib';
import { base32nopad } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCodes, writeCode } from './backup-file';
import { heroRecord } from './records.fixture';

const zoe = heroRecord('z');
const code = (await writeCode([zoe], 0)).value;

const readCode = async (text) => {
  const reading = await readCodes(text);
  return reading.ok ? { ...reading, value: reading.value[0] } : reading;
};

test('two different codes in one text are both found, and one quoted twice is found once', async () => {
  const other = (await writeCode([heroRecord('y')], 0)).value;
  const { value } = await readCodes(`${other}\n> ${code}\n>> ${code}`);
  expect(value.map(({ records }) => records[0].id)).toEqual(['y', 'z']);
});

test('a date after CC is no code', async () => {
  expect((await readCodes('CC 12-25-2026 game')).reason).toContain('not a Crypt Companion code');
});

test.each([
  ['bare', code],
  ['quoted in a mail', code.replace(/.{1,72}/g, '> > $&\r\n')],
  ['in quoted-printable', code.replace(/.{75}/g, '$&=\r\n')],
  ['under a subject that begins as a code does', `CC 12-25-2026 game\n${code}`],
  ['after a code that was cut short', `${code.slice(0, 200)}\nSorry, again: ${code}`],
  ['in a link', `https://example.org/crypt/#/receive/${code}`],
  ['wrapped by a chat app', code.replace(/.{37}/g, '$&\r\n')],
  ['with spaces', code.replace(/.{5}/g, '$& ')],
  ['with invisible breaks', code.replace(/.{20}/g, '$&\u200B')],
  ['in lower case', code.toLowerCase()],
  ['with smart dashes', code.replaceAll('-', '–')],
  ['inside a message', `Here she is: “${code}” SEE YOU AT 7`],
])('a code %s reads the same', async (_, text) => {
  expect((await readCode(text)).value.records).toEqual([zoe]);
});

test.each([
  ['empty', ' ', 'empty'],
  ['foreign', 'hello', 'not a Crypt Companion code'],
  ['cut short', code.slice(0, -30), 'cut short'],
  ['altered', `${code.slice(0, 99)}${code[99] === 'A' ? 'B' : 'A'}${code.slice(100)}`, 'damaged'],
  ['too new', code.replace(/^CC\d/, 'CC99'), 'newer version'],
])('a code that is %s is refused, with the cause', async (_, text, cause) => {
  expect((await readCode(text)).reason).toContain(cause);
});

test('a code that would unpack to a gigabyte stops at the limit', async () => {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  const data = base32nopad.encode(Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(megabyte)]));
  expect((await readCode(`CC1-${data.length}-${data}`)).reason).toContain('1 MB');
});

test('what is too large to read is never written', async () => {
  const crowd = Array.from({ length: 60 }, (_, id) => heroRecord(`${id}`, { notes: 'x'.repeat(20_000) }));
  expect((await writeCode(crowd, 0)).reason).toContain('as a file');
});

test('a mangled code is refused, or gives the very same hero', async () => {
  const spliced = fc
    .tuple(fc.nat(code.length), fc.nat(5), fc.string({ maxLength: 3 }))
    .map(([at, cut, text]) => code.slice(0, at) + text + code.slice(at + cut));
  const noise = fc
    .uint8Array({ maxLength: 60 })
    .map(base32nopad.encode)
    .map((data) => `CC1-${data.length + 2}-PC${data}`);
  const property = fc.asyncProperty(fc.oneof(spliced, noise, fc.string({ unit: 'binary' })), async (text) => {
    const reading = await readCode(text);
    if (reading.ok) expect(reading.value.records).toEqual([zoe]);
    else expect(reading.reason).toMatch(/^It /);
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
});
