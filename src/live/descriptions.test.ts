import { expect, test } from 'vitest';
import { bindingOf, withoutTcp } from './direct';

const sdp = (...lines) => ['v=0', ...lines, ''].join('\r\n');
const [ANN, BO] = ['a=fingerprint:sha-256 AA:01', 'a=fingerprint:sha-256 BB:02'];

test('both ends get the same binding', () => {
  expect([bindingOf(sdp(ANN), sdp(BO)), bindingOf(sdp(BO, BO), sdp(ANN))]).toEqual(
    Array(2).fill('sha-256 aa:01 sha-256 bb:02'),
  );
});

test.each([
  [[]],
  [[ANN, BO]],
  [[`s=${ANN}`]],
  [[`a=note:${ANN}`, BO]],
  [[`${ANN} sha-256 BB:02`]],
  [[`s=-\n${ANN}`, BO]],
])('a description that does not name exactly one certificate has no binding (%j)', (lines) =>
  expect(bindingOf(sdp(...lines), sdp(BO))).toBeUndefined(),
);

test('TCP addresses are left out', () => {
  const at = (address, protocol = 'udp') => `a=candidate:1 1 ${protocol} 9 ${address} 5000 typ host`;
  const local = [at('0f3a-11.local'), at('192.168.1.4'), at('10.0.0.2'), at('172.20.10.1')];
  expect(withoutTcp(sdp(at('10.0.0.2', 'TCP'), ...local))).toBe(sdp(...local));
});
