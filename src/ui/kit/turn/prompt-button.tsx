import type { VNode } from 'preact';
import { go } from '../../../app/browser/routes';
import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import { enemiesOf } from '../../../rules/crypt-master/kinds/targets';
import { attackThreat } from '../../../rules/crypt-master/queries/combat-odds';
import { enemiesStanding } from '../../../rules/crypt-master/queries/spoils';
import { rollsDue } from '../../../rules/crypt-master/queries/ticker-odds';
import { guestAt, isHere, isWithoutGm, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { tableTurnText } from '../../../rules/crypt-master/turn/button-text';
import { fightPrompt, type Prompt, promptOf } from '../../../rules/crypt-master/turn/next-step';
import { turnId } from '../../../rules/crypt-master/turn/order';
import type { Blow } from '../../../rules/crypt-master/turn/play-foes';
import { turnHolderName } from '../../../rules/crypt-master/turn/state';
import { askedBy } from '../../../rules/crypt-master/wording/asked-text';
import { hindranceOf } from '../../../rules/crypt-master/wording/move-text';
import { act, modifier, scene } from '../../phone';
import { liveExtras } from '../live-extras';
import { NextTurn } from './next-turn';
import { forParty, hasActed } from './orders';
import { TurnButton, type TurnButtonProps } from './turn-button';

// The wide button that does what comes next, on the Table and on Play.

type Face = Omit<TurnButtonProps, 'topic'>;

function defending(now: Scene, { id, to, impact }: Blow): Face {
  const name = nameOf(now, to);
  if (!isHere(now, to))
    return { name: `Waiting for ${name}`, detail: 'to answer a blow', lit: false, onClick: () => go('table') };
  const { verb, detail } = askedBy(now, to, impact, modifier.value);
  return {
    name: `${verb}, ${name}`,
    detail: `From ${nameOf(now, impact.by ?? '') || impact.name} · ${detail}`,
    onClick: () => act({ on: 'party', type: 'take-blow', id }),
  };
}

function passing(now: Scene, name: string, lit: boolean): Face {
  const ends = turnId(now);
  return { name, detail: tableTurnText(now), lit, onClick: () => act({ on: 'fight', type: 'next-turn', ends }) };
}

function faceOf(now: Scene, next: Prompt): Face | undefined {
  // A card of this phone's own comes before anything that the table does.
  const isFree = !liveExtras.value?.hasCard();
  switch (next.kind) {
    case 'defend':
      return defending(now, next.blow);
    case 'pass':
      return passing(now, now.fight.round === 0 ? 'Begin the fight' : 'Next turn', isFree);
    case 'hero': {
      const { id } = next;
      if (!isHere(now, id))
        return guestAt(now, id) ? passing(now, 'Next turn', true) : passing(now, `Skip ${nameOf(now, id)}`, false);
      const canWound = enemiesOf(now, id).some((foe) => attackThreat(now, id, {}, foe).wound > 0);
      const isDone = hasActed() || !canWound || hindranceOf(now, id, 'attack') !== undefined;
      const linked = liveExtras.value?.turnButton(id);
      if (now.host && !linked) return passing(now, 'Turn ended', false);
      return linked ? { ...linked, lit: isFree && (linked.lit || isDone) } : passing(now, 'End turn', isFree && isDone);
    }
    case 'loot':
      return { name: 'Take the loot', detail: 'The fight is won', onClick: forParty({ type: 'take-loot' }) };
    case 'fallen':
      return { name: 'Hear the ending', detail: 'The party has fallen', onClick: forParty({ type: 'conclude' }) };
    default:
      return undefined;
  }
}

/** Nothing for a prompt that has buttons of its own. */
export function PromptButton({ next }: { next: Prompt }): VNode | null {
  const face = faceOf(scene.value, next);
  return face ? <TurnButton topic="rule/turns" {...face} /> : null;
}

/** In place of a hero's Next turn, which would pass over the foes. That still serves a hero with rolls due between fights. */
export function PlayButton({ id }: { id: string }): VNode {
  const now = scene.value;
  const view = dungeonInPlay(now);
  const next = view && isWithoutGm(now) ? promptOf(now, view) : fightPrompt(now);
  const isCalm = isWithoutGm(now) ? next.kind === 'explore' : enemiesStanding(now) === 0;
  if (next.kind === 'ended' || (isCalm && (!isWithoutGm(now) || rollsDue(now, id).length > 0)))
    return <NextTurn id={id} />;
  const onTable = {
    name: isCalm ? 'Back to the room' : 'Play the foes',
    detail: isCalm ? (roomHere(view)?.name ?? '') : `Turn of ${turnHolderName(now)}`,
    onClick: () => go('table'),
  };
  return <TurnButton topic="rule/turns" {...(faceOf(now, next) ?? onTable)} />;
}
