import { expect } from './player';

/** Uses the code that loads last: the Tavern, the maker's worker, and the worker that plays a room's fights. */
export async function followRumorToOdds({ page, open, find, tap }) {
  await open('shop/tavern');
  await find('button', 'Follow').first().waitFor();
  await open('adventures');
  await tap('Make a dungeon');
  await tap('Make it');
  await page.getByRole('link', { name: /Made \w+ for/ }).click({ timeout: 120_000 });
  await tap('Read it as the GM');
  await expect(page.getByRole('main')).toContainText(/wins [<>]?\d+%/i);
}
