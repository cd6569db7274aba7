import type { VNode } from 'preact';
import { freshSeeds, storyOf } from '../../../rules/crypt-master/generator/themes';
import { present } from '../../kit/controls/sheet';
import { NotInTheBook } from '../../kit/rulings/tags';
import { MakeSheet, titlesHere } from './make-sheet';

const SHOWN = 3;
const DAY = 24 * 60 * 60 * 1000;

/** They change each day, and when one is followed. */
export function Rumors(): VNode {
  const seeds = freshSeeds(titlesHere(), (Math.floor(Date.now() / DAY) % 900) * 10 + 1000).slice(0, SHOWN);
  return (
    <section class="stack tight">
      <h3>
        Rumors <NotInTheBook />
      </h3>
      <ul class="stack tight">
        {seeds.map((seed) => {
          const { rumor, title } = storyOf(seed).story;
          return (
            <li key={seed} class="card stack tight">
              <p class="read-aloud">{rumor}</p>
              <button type="button" class="quiet" onClick={() => present(<MakeSheet seed={seed} />)}>
                Follow it<span class="unseen">, {title}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
