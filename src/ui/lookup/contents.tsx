import { Button } from '../kit/controls';
import { CHAPTERS, contentsOf } from './chapters';
import { entriesAt, playing } from './library';

const AT_HAND = [
  'rule/how-to-play',
  'rule/running-the-game',
  'rule/board',
  'table/weapons',
  'table/armor',
  'table/foes',
  'table/casting',
  'rule/combat',
];

/** What an empty search box shows. */
export function Contents(): VNode {
  const shelves = CHAPTERS.toSorted((a, b) => Number(b.id === playing.value) - Number(a.id === playing.value));
  return (
    <>
      <ul class="row wrap" aria-label="Often wanted">
        {entriesAt(AT_HAND).map(({ id, title }) => (
          <li key={id}>
            <Button text={title} class="chip" to={`lookup/${id}`} />
          </li>
        ))}
      </ul>
      <section class="stack tight">
        <h2>Browse</h2>
        <ul class="cells entry-links">
          {shelves.map((chapter) => {
            const [emblem, colour] = chapter.sign;
            return (
              contentsOf(chapter).length > 0 && (
                <li key={chapter.id}>
                  <Button text={chapter.title} look={{ emblem, colour }} to={`lookup/browse/${chapter.id}`} />
                </li>
              )
            );
          })}
        </ul>
      </section>
    </>
  );
}
