import { useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import { rumorsAfter } from '../../../rules/crypt-master/generator/rumors';
import { storyOf } from '../../../rules/crypt-master/generator/themes';
import type { Adventure, DungeonLook } from '../../../rules/crypt-master/model';
import { living } from '../../../rules/crypt-master/queries';
import { heroIds, isWithoutGm, nameOf, ownHeroIds, placeNow, type Scene } from '../../../rules/crypt-master/scene';
import { questingParty } from '../../../rules/crypt-master/simulator/party';
import { gossipOf } from '../../../rules/crypt-master/wording/tale-text';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { type Look, Token } from '../../kit/look';
import { addressOf, playWithoutGm } from '../../kit/rooms/open-room';
import { NotInTheBook } from '../../kit/rulings/rulings';
import { act, scene } from '../../phone';
import { Making, NOT_MADE, type Wish } from './make-sheet';

const SIGNS: Record<DungeonLook, Look> = {
  mine: { emblem: 'prop/wagon', colour: 'ember' },
  tomb: { emblem: 'prop/coffin', colour: 'steel' },
  shore: { emblem: 'foe/crab', colour: 'teal' },
  hall: { emblem: 'prop/bookshelf', colour: 'violet' },
  sand: { emblem: 'prop/jar', colour: 'gold' },
  stage: { emblem: 'foe/puppet', colour: 'rose' },
};

/** A table that has a GM keeps one, and a phone with no hero is a GM's. For those, the dungeon opens at its own page. */
const hasGm = (now: Scene): boolean => (placeNow(now) ? !isWithoutGm(now) : ownHeroIds(now).length === 0);

function FollowSheet({ wish }: { wish: Wish }): VNode {
  const [problem, setProblem] = useState('');
  const { title, rumor, offer } = storyOf(wish.seed).story;
  const setOut = async (body: Adventure): Promise<boolean> => {
    const [id, isGms] = [newId(), hasGm(scene.value)];
    dismiss();
    if (!isGms) await playWithoutGm(body);
    else if (await act({ on: 'phone', type: 'adventure', id, body })) go(addressOf(id));
    return true;
  };
  return (
    <Sheet title={title} closeLabel="Cancel">
      <p class="read-aloud">
        {rumor} {offer}
      </p>
      <div class="making stack tight">
        {problem ? (
          <small role="alert" class="problem">
            {problem}
          </small>
        ) : (
          <Making wish={wish} keep={setOut} onFault={() => setProblem(NOT_MADE)} />
        )}
      </div>
    </Sheet>
  );
}

function whyNotFollow(now: Scene): string {
  if (now.host) return 'The hosting phone chooses which to follow.';
  return questingParty(now).length > 0 || hasGm(now) ? '' : 'It takes a living hero to follow one.';
}

export function Rumors(): VNode {
  const now = scene.value;
  const { chronicle = [] } = now.fight;
  const latest = chronicle.at(-1);
  const alive = living(now, heroIds(now)).map((id) => nameOf(now, id));
  const party = latest?.adventure ?? heroIds(now).toSorted().join();
  const hindrance = whyNotFollow(now);
  const role = hasGm(now) ? 'as the GM' : undefined;
  return (
    <section class="stack tight rumors">
      <h3>
        Heard at the Tavern <NotInTheBook />
      </h3>
      {latest && <small>{gossipOf(latest, alive)}</small>}
      {hindrance && <small>{hindrance}</small>}
      <ul class="columns">
        {rumorsAfter(chronicle, party, dungeonInPlay(now)?.name).map((wish) => {
          const { theme, story } = storyOf(wish.seed);
          const sheet = <FollowSheet wish={wish} />;
          return (
            <li key={wish.seed} class="line">
              <Token {...SIGNS[theme.look]} />
              <p class="label">
                <b>{story.title}</b>
                <small>
                  {wish.difficulty} · {wish.length} rooms
                </small>
              </p>
              {!hindrance && <Button text="Follow" about={story.title} detail={role} class="verb" opens={sheet} />}
              <p class="read-aloud">{story.rumor}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
