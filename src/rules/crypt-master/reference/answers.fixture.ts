// Model-written, model-labelled questions. After each come the entries that would answer, and what the first line must say.
const read = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.split(' : '))
    .map(([query, ids, says]) => ({ query, right: ids.split(' '), says: new RegExp(says, 'i') }));

/** The choice of entry and line was tuned on these, a kind at a time. */
export const TUNED_ANSWERS = read(`
does my spell hit my friends : rule/aiming : ^Only an area spell
can i cast when a monster is next to me : rule/aiming : ^You can cast with a foe beside you
can i cast in armor : rule/aiming : in armor
does fireball hit allies : spell/fireball : never a friend
does my own explosion hurt me : spell/explosion : friends
can mana bolt be defended : spell/mana-bolt : ^Its damage can be defended
is fireball blockable : spell/fireball : ^3d8.*no defence
can i give a potion to my freind : rule/giving : ^You can give
can i hand the thief my sword : rule/giving : ^You can give
solo : rule/no-gm : ^You can play alone
can we play without a dm : rule/no-gm : the app runs the dungeon
is there flanking : missing/other-games : ^The book has no such rule
do i get an attack of opportunity : missing/other-games : ^The book has no such rule
do i have advantge from behind : missing/other-games : ^The book has no such rule
can i grapple the orc : missing/other-games : ^The book has no such rule
can i move and then attack : rule/turns : move then attack
can i cast and attack in the same turn : rule/actions : ^An attack or a spell takes a whole turn
does the monster get a free hit if i walk away : rule/movement : ^Walking away from a foe is free
can i run past a monster : rule/board : ^You may pass through a friend but not a foe
how many hit points does an orc have : foe/orc : ^HP 2$
how much is a long bow : item/longbow : ^It costs 400 GP
how long does picking a lock take : action/lock : ^It takes 2 turns
can a wizard wear plate mail : item/plate-mail : ^Only for the Barbarian
how long is the orc asleep : spell/sleep : ^Asleep for 1d4 turns
what does the goblin roll to resist fear : spell/fear : INT − 2
can i toss the cleric a herbal remedy : rule/giving : ^You can give
can i cast bless on myself twice : spell/minor-bless : only restarts
wolf attack dice : foe/wolf : ^ATT 2$`);

/** As typed in mid-fight. Written and labelled after that tuning, and never tuned on. */
export const FRESH_ANSWERS = read(`
will poison wind get the paladin too : spell/poison-wind rule/aiming : friends
does the zombie get to defend against lightning : spell/lightning rule/defending : can be defended
can ice sphere be blocked : spell/ice-sphere : no defence
scorpion defense : foe/giant-scorpion : DEF 2
how much hp dose the enchanter have : foe/enchanter : HP 2
mana cost of webb : spell/web : 4 mana a square
how many turns is the kobold confused : spell/confuse : 1d6 turns
what save does charm need : spell/charm : INT − 5
can i throw my dager at it : item/dagger : throw
is my crossbow blocked by the knight in front of me : rule/board : cannot shoot through|any creature blocks
can a longsword reach a corner square : item/longsword rule/attacking : diagonal
can the theif use a halberd : item/halberd : Only for the Barbarian
how long to put my chainmail on : action/equip-armor rule/actions : 3 turns
can i drink two potions in a turn : action/potion rule/actions : half a turn
can i pass my spare dagger to the bard : rule/giving : can give
do we get flanking bonus on the ettin : missing/other-games : no such rule
can i sneak atack from behind : missing/other-games : no such rule
do i roll death saves : missing/other-games rule/death : no such rule|You die when
can i ready an action for when it comes in : missing/other-games rule/actions : no such rule|GM times anything
who wins a tie on initiative : rule/initiative : higher Move
how many dice do i defend with : rule/defending term/def : as your DEF|dice you defend with
what do skulls do : term/combat-dice rule/attacking rule/combat : wound|1 damage
is 3 skulls a crit : rule/criticals : no criticals
what happens when my hp hits 0 : rule/death term/hp : die
how do i get rid of the posion : rule/poison item/herbal-remedy spell/detox : ends (the )?poison|can cure
can i be poisoned twice : rule/poison : neither twice
how much does lesser heal heal : spell/lesser-heal : 1d6
can a potion save my dead freind : rule/death rule/healing town/shrine : Only the Shrine|never to the dead|No spell or potion|Raising
do i still pay if my spell misses : rule/casting : still spent|even for a spell
im level 1 can i cast fireball : spell/fireball rule/casting table/casting : adds 3, 6
can a paralyzed orc defend : spell/haunting-melody rule/conditions : half DEF|halved
does hitting it wake it up : spell/sleep : wakes it only
does haste stack with the speed elixir : rule/effects spell/haste item/elixir-of-speed : Different effects
do i get the extra die vs zombies as paladin : ability/holy-cause class/paladin : against undead
can i shoot then move : rule/turns rule/movement : attack then move|or after it
can i step diagonaly : rule/board : never diagonally
can i back away from the wolf safely : rule/movement : away from a foe is free
can i cast while im in melee : rule/aiming : foe beside you
how much gold off a skeleton : foe/skeleton : 2d6 GP
how much damage dose fire ash do : item/fire-ash : 1 damage`);
