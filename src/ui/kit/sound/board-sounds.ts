// What an action on the board sounds like. The sounds keep time with its motion.

import type { GameEvent } from '../../../rules/results/events';
import { preferences, scene } from '../../phone';
import { timed } from '../board/motion';
import { allowSound, playTune, type Tune } from './tunes';

const SOFT = { wave: 'sine', beat: 0.07, ring: 0.25, loudness: 0.07 } as const;
const THUD = { ...SOFT, wave: 'triangle', loudness: 0.14, slide: 0.4 } as const;

function tuneOf(event: GameEvent): Tune | undefined {
  switch (event.type) {
    case 'walked':
      return { ...THUD, notes: event.path.slice(1, 5).map((_, step) => (step % 2 ? 200 : 230)), ring: 0.05 };
    case 'missed':
      return { ...SOFT, notes: [700], ring: 0.15, slide: 0.4 };
    case 'cast':
      return { ...SOFT, notes: event.works ? [587, 880, 1175] : [440, 415] };
    case 'great-blow':
      return { ...THUD, notes: [220, 165, 147], ring: 0.5 };
    case 'damaged':
      return event.amount ? { ...THUD, notes: [310] } : { ...SOFT, notes: [1320, 1870], beat: 0, ring: 0.15 };
    case 'healed':
      return { ...SOFT, notes: [523, 784], ring: 0.4 };
    case 'died':
      return { ...SOFT, notes: event.who.side === 'enemy' ? [392, 523, 784] : [392, 311, 262], beat: 0.12, ring: 0.5 };
    default:
      return undefined;
  }
}

addEventListener('click', () => scene.peek().fight.board && !preferences.peek().silentBoard && allowSound(), true);

/** A tap skips what is still to come, as it does the motion. */
export function playSounds(events: readonly GameEvent[]): void {
  for (const [event, delay] of timed(events)) {
    const tune = tuneOf(event);
    if (tune) addEventListener('pointerdown', playTune(tune, delay / 1000), { once: true });
  }
}
