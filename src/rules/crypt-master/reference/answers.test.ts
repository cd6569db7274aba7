import { expect, test } from 'vitest';
import { answerIn } from '../../reference/answer';
import { search } from '../../reference/search';
import { indexOf } from '../../reference/search-index';
import { bookOf } from '../book/rulebook';
import { FRESH_ANSWERS, TUNED_ANSWERS } from './answers.fixture';
import { cryptMasterEntries } from './entries';

const index = indexOf(cryptMasterEntries(bookOf()));

/** The first result, and the text that it shows first. */
function ask(query) {
  const found = search(index, query, 'crypt-master');
  const [entry] = found.entries;
  return { id: entry.id, line: (answerIn(entry, found) ?? entry).text };
}

test.each(TUNED_ANSWERS)('“$query” is answered in the first line', ({ query, right, says }) => {
  expect(ask(query)).toEqual({ id: expect.toBeOneOf(right), line: expect.stringMatching(says) });
});

test('of 40 fresh questions, 36 lead with a right entry and 27 with the line that answers', () => {
  const found = FRESH_ANSWERS.filter(({ query, right }) => right.includes(ask(query).id));
  const answered = found.filter(({ query, says }) => says.test(ask(query).line));
  expect(FRESH_ANSWERS).toHaveLength(40);
  expect(found.length).toBeGreaterThanOrEqual(36);
  expect(answered.length).toBeGreaterThanOrEqual(27);
});
