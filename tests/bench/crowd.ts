import { backUp, restoreFrom } from '../support/saves';

const copies = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Fills a phone that has one hero with 200 heroes, 50,000 log entries, a fight of 80 foes and 30 adventures. */
export async function crowd(player) {
  await player.open('adventures');
  await player.tap('Start The Drowned Bell');
  await player.button(/^Undo.*Drowned Bell/).waitFor();
  await player.open('table');
  await player.act('Add foe', 'Orc', 'Done');
  const file = JSON.parse(await backUp(player));
  const [hero, adventure, fight] = ['hero', 'adventure', 'fight'].map((kind) =>
    file.records.find((record) => record.kind === kind),
  );
  await player.act('Undo');
  const [{ foe }] = fight.body.foes;
  const foes = copies(80, (index) => ({
    id: `orc.${index + 1}`,
    foe: { ...foe, name: `Orc ${index + 1}`, number: index + 1 },
  }));
  file.records = [
    ...copies(199, (index) => ({ ...hero, id: `hero ${index}` })),
    ...copies(29, (index) => ({ ...adventure, id: `adventure ${index}` })),
    { ...fight, body: { ...fight.body, foes, seats: foes.map(({ id }) => id) } },
  ];
  file.log = copies(50_000, (index) => ({ ...file.log[0], id: `0${String(index).padStart(8, '0')}` }));
  await restoreFrom(player, JSON.stringify(file));
  await player.result.getByText('Restored').waitFor({ timeout: 300_000 });
  // A phone left on the Table launches there.
  await player.open('play');
  await player.page.waitForTimeout(2500);
}
