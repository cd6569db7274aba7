// Model-written, model-labelled questions, by the game being played. After the colon come the entries that would answer.
import { read } from '../../rules/crypt-master/reference/queries.fixture';

/** The ranking was tuned on these, a kind at a time. */
export const TUNING_SET = {
  'crypt-master': {
    'a spell above the caster': read(`
can i cast a spell above my level : rule/casting table/casting
casting higher level spells : rule/casting table/casting
the spell is two levels above me : rule/casting table/casting
am i too low level for this spell : rule/casting table/casting
what level spells can i cast : rule/casting table/casting
can a level 2 wizard cast level 4 spells : rule/casting table/casting
what level do i need for fireball : spell/fireball
level 3 spells : spells/level-3`),
    'what is in the way': read(`
can i shoot through a friend : rule/board
can i shoot past my ally : rule/board
can i cast over the dwarf : rule/board
do allies block line of sight : rule/board
my friend is blocking the shot : rule/board
can i move through a monster : rule/board
can i squeeze past the skeleton : rule/board
can we share a square : rule/board
is diagonal movement allowed : rule/board
how do i open a door : rule/board
can i hit a foe behind another foe : rule/board
spell to walk through walls : spell/pass-through-objects
can i go over max hp : rule/healing term/hp
does lightning go through enemies : spell/lightning
pass through objects : spell/pass-through-objects`),
    'having died': read(`
i died : rule/death
i died what now : rule/death
i have died : rule/death
my hero died : rule/death
my wizard is dead : rule/death
the barbarian was killed : rule/death
i got killed by an orc : rule/death
i died can i come back : rule/death town/shrine
what happens to my stuff if i die : rule/death
do i keep my xp after dying : rule/death
can i still cast when dead : rule/death
is death permanent : rule/death
everyone is dead : rule/death
what does it cost to raise a dead hero : town/shrine
the goblin is dead how much gold : foe/goblin
which die do i roll to move : rule/movement rule/dice`),
    'how often': read(`
how many attacks do i get : rule/turns rule/actions
can i attack twice : rule/turns rule/actions action/attack
how many spells can i cast per turn : rule/turns rule/actions
how many actions do i get : rule/turns rule/actions
how many attack dice do i get : rule/attacking term/att`),
    'how a thing works': read(`
how do saves work : rule/checks
how does magic work : rule/casting
how does combat work : rule/combat
how do checks work : rule/checks
explain movement : rule/movement
how does healing work : rule/healing`),
    'a new group': read(`
how to play : rule/how-to-play
what do i need to start playing : rule/new-group rule/how-to-play
what does a new group need : rule/new-group
how many people do we need : rule/new-group
do i need a board : rule/board rule/new-group
how do i run the game : rule/running-the-game
how do i gm : rule/running-the-game
im the dm what do i do : rule/running-the-game
first time gm tips : rule/running-the-game
what is a gm : term/gm
do monsters move together : rule/running-the-game
are there rounds when not fighting : rule/running-the-game
how do turns work out of combat : rule/running-the-game`),
  },
  realmz: {
    'how a thing works': read(`
how do saves work : realmz/saves
how do i save : realmz/saves
save vs poison : realmz/saves
i failed a save : realmz/saves
how do attacks work : realmz/to-hit realmz/attacks
how does magic work : realmz/spell-points
how do skill checks work : realmz/special-actions
how does damage work : realmz/weapons`),
    'how often': read(`
how many attacks do i get : realmz/attacks
how many times can i attack : realmz/attacks
when do i get extra attacks : realmz/attacks
can i attack twice : realmz/attacks
how many attacks does a fighter get : realmz/attacks realmz/caste/fighter
how many spells can i learn : realmz/spell-points`),
    'having died': read(`
am i dead : realmz/attributes
what happens when i die : realmz/attributes
my fighter was killed : realmz/attributes`),
  },
};

/** Written before that tuning, by the same model, and first run after it. */
export const UNSEEN_SET = {
  'crypt-master': read(`
my cleric is level 1, can he try a level 3 spell : rule/casting table/casting
is a spell harder if its higher level than me : rule/casting table/casting
whats the highest spell i can cast at level 2 : rule/casting table/casting
can i cast two spells in one turn : rule/turns rule/actions action/cast
the knight is in the way of my crossbow : rule/board
can i fire an arrow past the barbarian : rule/board
can i walk past an orc : rule/board rule/movement
can two heroes stand on the same square : rule/board
can i move diagonally : rule/board rule/movement
does opening a door use my action : rule/board
can the goblin see me round the corner : rule/board
my character just died : rule/death town/shrine
our thief got killed, is she gone for good : rule/death town/shrine
do i lose my gear when i die : rule/death
can the cleric heal a dead hero : rule/death rule/healing town/shrine
we all died : rule/death town/shrine
how much to bring back a level 3 hero : town/shrine rule/death
ive never been a gm before where do i start : rule/running-the-game
do all the goblins go at once : rule/running-the-game rule/initiative
do we take turns outside of combat : rule/running-the-game rule/turns
what do we need to play : rule/new-group rule/how-to-play
do we need miniatures : rule/new-group rule/board
how many players can play : rule/new-group
how does armor work : table/armor rule/equipment rule/defending term/def
how many attacks do i have : rule/turns rule/actions action/attack
how do traps work : action/trap
how much damage does a battleaxe do : item/battleaxe
how does initiative work : rule/initiative`),
  realmz: read(`
how does a saving throw work : realmz/saves
what do i roll to save against fire : realmz/saves
what happens if i make my save : realmz/saves
do i get a second attack : realmz/attacks
how often can i attack in a round : realmz/attacks
number of attacks for a level 10 monk : realmz/attacks realmz/caste/monk
how does turning work : realmz/turning
what do i need to roll to hit : realmz/to-hit
how many spells do i get : realmz/spell-points
how much xp for the next level : realmz/victory-points
what happens at 0 stamina : realmz/attributes
i died : realmz/attributes
can a priest use a mace : realmz/weapon/mace realmz/caste/priest
how does armor work : realmz/armor`),
};
