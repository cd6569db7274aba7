// Needs a build of the release of format 2, named by OLDER_DIST.
import { expect, join, linkSays, setServers, tableLink } from '../support/live';
import { serve } from '../support/site';
import { RELAY, STUN, test } from './fixtures';
import { newRouter } from './topology';

const { OLDER_DIST } = process.env;
test.skip(!OLDER_DIST, 'OLDER_DIST names no build of the older release.');

for (const first of ['GM', 'player'])
  test(`a table from the older release carries on when the ${first} updates first`, async ({ phoneAt }) => {
    const older = await serve(OLDER_DIST);
    const [gm, ann] = [await phoneAt(newRouter().device()), await phoneAt(newRouter().device())];
    for (const { page } of [gm, ann])
      await page.route('**/*', async (route) =>
        route.fulfill({
          response: await route.fetch({ url: new URL(new URL(route.request().url()).pathname, older.url).href }),
        }),
      );
    const update = async ({ page }) => {
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      await page.reload();
    };
    await setServers(gm, RELAY, STUN);
    await ann.create('Knight', { name: 'Ann' });
    const link = await tableLink(gm);
    await join(ann, link);

    await update(first === 'GM' ? gm : ann);
    await ann.tap('Live table');
    const told = first === 'GM' ? 'Update this app' : 'Ask the GM to update';
    await expect(ann.dialog.getByRole('alert')).toContainText(told, { timeout: 40_000 });
    await gm.tap('Live table');
    await expect(gm.dialog).toContainText(
      first === 'GM' ? 'older app is trying to join' : 'Ann (update your app to play)',
    );
    for (const phone of [gm, ann]) await phone.pick('Close');

    await update(first === 'GM' ? ann : gm);
    for (const phone of [gm, ann]) await linkSays(phone, 'Live, direct');
    await gm.tap('Live table');
    await expect(gm.dialog.getByRole('list', { name: 'Phones' }).getByRole('listitem')).toHaveText([
      /^GM/,
      /^Ann Live/,
    ]);
    const bo = await phoneAt(newRouter().device());
    await bo.create('Thief', { name: 'Bo' });
    await join(bo, link);
    await older.stop();
  });
