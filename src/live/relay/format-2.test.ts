import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { newSecret } from '../keys';
import { newRelays, newTable, pass } from './relays.fixture';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('signals are sealed and addressed as the release of format 2 had them, and each side notices that release', async () => {
  const [relay] = newRelays(1);
  const table = newTable([relay]);
  const derived = (purpose) => createHash('sha256').update(`crypt-companion ${purpose} ${table.id}`).digest();
  const addressOf = (name) => {
    const topic = derived(name).toString('hex');
    return {
      kind: 20_000 + ([...Buffer.from(topic)].reduce((sum, code) => sum + code) % 10_000),
      tags: [['x', topic]],
    };
  };
  const say = (name, signal) => {
    const cipher = createCipheriv('aes-256-gcm', derived('key'), Buffer.alloc(12));
    const parts = [Buffer.alloc(12), cipher.update(JSON.stringify(signal)), cipher.final(), cipher.getAuthTag()];
    relay.pass({ ...addressOf(name), id: newSecret(32), content: Buffer.concat(parts).toString('base64') });
  };
  const open = ({ content }) => {
    const bytes = Buffer.from(content, 'base64');
    const cipher = createDecipheriv('aes-256-gcm', derived('key'), bytes.subarray(0, 12)).setAuthTag(
      bytes.subarray(-16),
    );
    return JSON.parse(cipher.update(bytes.subarray(12, -16)) + cipher.final());
  };
  await pass(1000);
  say('players', { type: 'knock', call: newSecret(16) });
  await pass(1000);
  expect(table.older).toBe(1);
  table.host.close();
  table.player();
  await pass(1000);
  expect(relay.events).toMatchObject([addressOf('host'), addressOf('players')]);
  const [here, knock] = relay.events.map(open);
  expect([here.type, knock.type]).toEqual(['here', 'knock']);
  say('host', { type: 'offer', call: knock.call, sdp: 'v=0' });
  await pass(1000);
  expect(table.older).toBe(2);
});
