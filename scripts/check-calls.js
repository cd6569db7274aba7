import { codeIn, newerCalls } from './newer-calls.js';

for (const call of newerCalls(codeIn('src'))) {
  console.error(`${call} is newer than the oldest supported browsers. See scripts/newer-calls.js.`);
  process.exitCode = 1;
}
