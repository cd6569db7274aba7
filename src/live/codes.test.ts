import { expect, test } from 'vitest';
import { readTableCode, writeTableCode } from './codes';
import { newSecret } from './keys';
import { iceServerAt, PUBLIC_SERVERS, readServers } from './servers';

const invitation = {
  host: newSecret(16),
  invite: newSecret(16),
  servers: { relays: ['wss://relay.example'], ice: ['turn:ann:p@ss@turn.example:443?transport=tcp'] },
};
const code = await writeTableCode(invitation);

test.each([
  code,
  `Come and play: https://app.example/#/join/${code} See you at 8`,
  code.toLowerCase().replace(/.{30}/g, '$&\n> '),
  code.replaceAll('-', '–'),
])('a code is read out of a link or a message (%#)', async (text) => {
  expect(await readTableCode(text)).toEqual({ ok: true, value: invitation });
});

test.each([
  ['not a table’s code', ''],
  ['hands over a hero', 'CC2-12-PCOABC'],
  ['cut short', code.slice(0, -1)],
  ['damaged', code.slice(0, 60) + (code[60] === 'A' ? 'B' : 'A') + code.slice(61)],
  ['damaged', await writeTableCode({ ...invitation, invite: 'short' })],
  ['damaged', await writeTableCode({ ...invitation, servers: { relays: ['https://x.example'], ice: [] } })],
  ['newer than this one', code.replace(/^CT\d+/, 'CT99')],
])('a bad code says: %s', async (reason, text) => {
  expect((await readTableCode(text)).reason).toContain(reason);
});

test('servers are read however they are set apart, and blank means none', () => {
  expect(readServers('relays', ' wss://a.example,\nws://127.0.0.1:7 wss://a.example ').value).toEqual([
    'wss://a.example',
    'ws://127.0.0.1:7',
  ]);
  expect(readServers('ice', ' \n').value).toEqual([]);
  for (const [kind, list] of Object.entries(PUBLIC_SERVERS)) expect(readServers(kind, list.join()).value).toEqual(list);
  expect(iceServerAt('Stun:a.example')).toEqual({ urls: 'stun:a.example' });
  expect(iceServerAt(invitation.servers.ice[0])).toEqual({
    urls: 'turn:turn.example:443?transport=tcp',
    username: 'ann',
    credential: 'p@ss',
  });
});

test.each([
  ['relays', 'relay.example', 'looks like wss://'],
  ['relays', 'ws://relay.example', 'not encrypted'],
  ['relays', 'a b c d e f g', 'room for 6'],
  ['ice', 'wss://a.example', 'not like stun:'],
  ['ice', 'stun:a.example:99999', 'port'],
  ['ice', 'turn:a.example:3478', 'a name and a password'],
])('%s: %s is refused', (kind, typed, reason) => {
  expect(readServers(kind, typed).reason).toContain(reason);
});
