// Kinds of question that one entry answers, whichever heroes, foes and weapons they mention on the way.
import { respelled } from './lexicon';
import type { SearchIndex } from './search-index';
import { isFiller, stemOf } from './words';

/** `…` is up to three words. A space in a pattern is a space, and it matches only whole words. */
const phrase = (...patterns: string[]): RegExp =>
  new RegExp(`\\b(?:${patterns.join('|').replaceAll(' … ', ' (?:\\w+ ){0,3}')})\\b`);

const CREATURE = '(hero|foe|me|us|him|her|them|each other)';
const CROSSING =
  '(mov|walk|run|pass|squeez|jump|step|shoot|fir|throw|cast|see|hit|attack|aim|target|hid|i go|we go|get)(e|s|es|\\w?ing)?';
const ATTACK = '(attacks?|swings?|strikes?|shots?|hit|shoot)';
const SPELL = '(spells?|cast|casting)';
const GM = '(gm|dm|cm|referee|(game|dungeon|crypt) master)';

interface Kind {
  /** The title or alias of the entry that answers. A game with no such entry ranks the question by its words. */
  subject: string;
  /** Matches the question with each creature written as `hero` or `foe`. */
  asks: RegExp;
  unless?: RegExp;
}

/** The first that fits is taken. */
const KINDS: readonly Kind[] = [
  {
    subject: 'aiming a spell',
    asks: phrase(
      '(spells?|magic|aoe) … (hit|hurt|harm|damage|catch|affect)s? … (hero|me|us|myself)',
      'friendly fire$',
      'cast\\w* .*(next to|beside|adjacent|melee|in armor|sight)',
    ),
    unless: phrase('foe … spells?', 'block|defend'),
  },
  {
    subject: 'giving',
    asks: phrase(
      '(give|hand|pass|lend|toss|share|swap|trade) … (to|with) … (hero|him|her|them)',
      '(i|we|to) (give|hand|lend|toss|feed) (an? |the |my |another )?(hero|him|her|them)',
      'potion on … hero',
    ),
    unless: phrase('exp|xp|square|space|tile|places?'),
  },
  {
    subject: 'playing without a gm',
    asks: phrase(`(no|without|need) (an? )?${GM}`, 'play\\w* … (alone|myself|my own)'),
  },
  {
    subject: 'line of sight',
    asks: phrase(
      `${CROSSING} … (through|thru|past|behind|over) (an? |the |my |our |own |other |another )*${CREATURE}`,
      'in (the|my|our) way',
      'block\\w* (the |my |our )(shot|view|path|way|sight)',
      '(same|share an?|sharing an?|occupied) (square|space|tile)',
      'a?round (an? |the )?corners?',
      '(move|moving|movement|walk|step) diagonal\\w*',
    ),
  },
  {
    subject: 'death',
    asks: phrase(
      'died|dies|dead|dying|(i|we|you|hero) (all )?die',
      '(was|were|got|get|been|is) (killed|slain)',
      'kill(s|ed) (me|us|(my|our) hero)',
    ),
    // A dead foe is asked about for its loot, and a raising is the Shrine's.
    unless: phrase(
      'foe … (died|dies|dead|slain)',
      'foe (was|were|got|is) killed',
      'rais\\w+|reviv\\w+|res+ur+ect\\w*|cost|shrine',
    ),
  },
  {
    subject: 'higher level spells',
    asks: phrase(
      'level \\d+ .*level \\d+ spells?',
      `${SPELL} .*(above|higher|too high|too low)`,
      `(above|higher|highest|too high|too low) .*${SPELL}`,
      '(what|which) level spells? can',
    ),
    unless: phrase('damage|roll(ed)?|hp|mana'),
  },
  {
    subject: 'attacks per round',
    asks: phrase(
      'how many (attacks|swings|shots)',
      `how (many times|often) … ${ATTACK}`,
      `(number of|extra|second|more|multiple|2|3) (attacks|swings|shots|attack$)`,
      `${ATTACK} (twice|again|more than once)`,
    ),
    unless: phrase('dice|die'),
  },
  {
    subject: 'timed actions',
    asks: phrase(
      `(how many|2|3|multiple) (spells|actions|things) .*(turn|round)`,
      'how many actions',
      'cast … and attack',
    ),
  },
  {
    subject: 'turns',
    asks: phrase(
      `move … (and|then|after|before) … (attack|cast|shoot)\\w*`,
      `(attack|cast|shoot) … (and|then) (move|run)`,
    ),
  },
  { subject: 'movement', asks: phrase('(walk|move|step|run|back) away', 'how (far|many squares) … move') },
  {
    subject: 'running the game',
    asks: phrase(
      `(i|how to|be|being|been|am|im|new|first time|as) (an? |the )?${GM}`,
      '(run|running) (an? |the |this |my )?(first )?(game|adventure|session|dungeon)',
      '(turns?|rounds?) … (outside|out of|between|not) … (combat|fights?|fighting|battles?)',
      'foe … (go|act|move|attack|turns?) (together|at once|at the same time|as a group)',
    ),
  },
  {
    subject: 'new group',
    asks: phrase(
      'need(ed)? … (to|for|before) (we )?(play|playing|start$|begin$)',
      'how many (hero|people) … (need|play)',
    ),
  },
];

/** `how do saves work` asks for whatever is called Saves. */
const ABOUT = /^(?:how (?:do|does) (.+) work|how (?:do i|to) (.+)|explain (.+))$/;

/** The name of the entry that answers a question, if it is of a known kind. Takes words as `wordsOf` gives them. */
export function subjectOf(words: readonly string[], { creatures, lexicon }: SearchIndex): string | undefined {
  const kindOf = (spelled: readonly string[]): Kind | undefined => {
    const general = spelled.map((word) => creatures.get(stemOf(word)) ?? word).join(' ');
    return KINDS.find(({ asks, unless }) => asks.test(general) && !unless?.test(general));
  };
  // As typed first, because a real word that no entry uses would be taken for a slip.
  const kind = kindOf(words) ?? kindOf(respelled(lexicon, words));
  const about = ABOUT.exec(words.join(' '))?.slice(1).join('').split(' ');
  return kind?.subject ?? about?.filter((word) => !isFiller(word)).join(' ');
}
