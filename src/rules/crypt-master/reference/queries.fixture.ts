// Model-written player queries, by kind. After the colon come the entries that would answer, any one of which will do.
export const read = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => line.split(' : '))
    .map(([query, ids]) => ({ query, right: ids.split(' ') }));

/** Written before the search was. */
export const FIRST_SET = {
  typos: read(`
posion : rule/poison
firebal : spell/fireball
halbred : item/halberd
barbarain : class/barbarian
lightening : spell/lightning
assasin : class/assassin
skelton : foe/skeleton
initative : rule/initiative
desease : rule/disease
invisability : spell/invisibility
theif : class/thief
sheild : item/shield
paladdin : class/paladin
ressurect : town/shrine
crosbow damge : item/crossbow`),
  prefixes: read(`
invis : spell/invisibility
thaum : spells/thaumaturgical
morn : item/morningstar
scorp : foe/giant-scorpion
init : rule/initiative
mana b : spell/mana-bolt
wall of f : spell/wall-of-fire
antitox : item/antitoxin`),
  'plurals, case and spacing': read(`
GOBLINS : foe/goblin
elves : race/elf
dwarves : race/dwarf
wolves : foe/wolf
   plate    MAIL  : item/plate-mail
daggers : item/dagger
wizard’s eye : spell/wizard-eye
knight's discount : ability/champion-of-the-king
thieves : class/thief`),
  'split, joined and reordered words': read(`
fire ball : spell/fireball
long sword : item/longsword
chainmail : item/chain-mail
manabolt : spell/mana-bolt
battle axe : item/battleaxe
darkvision : spell/dark-vision
reappear : spell/re-appear
toolkit : item/tool-kit
fire wall : spell/wall-of-fire
potion healing : item/healing-potion
undead turn : spell/turn-undead
great helm price : item/greathelm`),
  spellings: read(`
armour : table/armor
armoury : town/armory
defence : rule/defending term/def
judgement : spell/judgment
paralysed : rule/conditions spell/haunting-melody
elixer of speed : item/elixir-of-speed
dispell scroll : item/dispel-scroll
undependable : rule/defending ruling/29
greater bless : spell/major-blessing
leather armour : item/leather-armor`),
  abbreviations: read(`
CON : term/con
hp : term/hp
xp : rule/experience term/exp
GM : term/gm
mp : term/mana
dex check : term/dex rule/checks
lvl up : rule/experience missing/level-table
gp : rule/gold`),
  synonyms: read(`
revive : town/shrine
crit : rule/criticals
fumble : rule/criticals
turn order : rule/initiative
monsters : table/foes
antidote : item/herbal-remedy item/antitoxin spell/detox
telekinesis : spell/apportation
boomerang : item/shinraken ability/shinraken
saving throw : rule/checks
helmet : item/small-helm item/greathelm
pub : town/tavern
mind control : spell/charm
earthquake : spell/tremor
steal : ability/pickpocket spell/pickpocket
health : term/hp`),
  'words from the body': read(`
white shield : term/combat-dice rule/defending rule/combat rule/dice
elixir : item/elixir-of-speed item/elixir-of-beastspeak
hellhound : table/minor-summoning spell/minor-summoning
secret doors : ability/mage-sight
two handed : rule/equipment
see through walls : spell/holy-vision spell/mage-sight
talk to animals : item/elixir-of-beastspeak
diagonal : rule/attacking
Thuran : town/tavern`),
  questions: read(`
can a halberd hit the square in front? : item/halberd
who goes first in combat : rule/initiative
how do I cure poison : rule/poison item/herbal-remedy spell/detox
what happens when I die : rule/death
how much does it cost to raise the dead : town/shrine
how far can I move : rule/movement term/move
can a wizard wear plate mail : item/plate-mail rule/equipment
how do i get mana back : term/mana
what do I roll to pick a lock : action/lock
how long does it take to put on armor : action/equip-armor rule/actions
can I cast a spell above my level : rule/casting table/casting
what happens if I roll a 12 : rule/criticals rule/checks
how many hit points does an orc have : foe/orc
how much can I sell my sword for : town/armory ruling/38
do buffs stack : rule/effects
can I use a shield with a bow : item/shield rule/equipment
how do I make a character : rule/new-hero
what does a ward do : item/ward
does a failed spell still cost mana : rule/casting
how do I block : rule/defending
where can I hire a mercenary : town/tavern town/mage-guild class/galen
which weapon does the most damage : table/weapons
how do I find hidden treasure : action/search
can I throw my dagger : item/dagger
does attacking wake a sleeping monster : spell/sleep
what spells can a bard cast : spells/bard class/bard ability/bard-magic
is drinking a potion a full action : action/potion
how do you play : rule/how-to-play
what is 2d6 : rule/dice
can I move after attacking : rule/turns rule/movement rule/actions`),
  'what the book never prints': read(`
level up table : missing/level-table
how much exp for level 2 : missing/level-table rule/experience
level 8 spells : missing/level-8-spells
class four monsters : missing/foe-classes
class 6 foes : missing/foe-classes
starting gold : missing/starting-gold
fire elemental stats : foe/fire-elemental missing/summoned-creatures
force shield : missing/story-spells`),
};

/** Written after the search had been tuned on the first set. */
export const SECOND_SET = {
  'names, mistyped or reworded': read(`
morning star : item/morningstar
brod sword : item/broadsword
flame arow : spell/flame-arrows
sanctury : spell/sanctuary
kobald : foe/kobold
halfing : race/halfling
icewall : spell/wall-of-ice
timestop : spell/time-stop
heal pot : item/healing-potion
str amulet : item/amulet-of-strength
dexterety : term/dex
shuriken : item/shinraken ability/shinraken
skull bat def : foe/skullbat
lesser healing : spell/lesser-heal
summon monster : spell/minor-summoning spell/major-summoning
pick pocketing : ability/pickpocket spell/pickpocket
zombi : foe/zombie
chain male : item/chain-mail
lvl 3 wizard spells : spells/level-3 spells/thaumaturgical
ini order : rule/initiative`),
  questions: read(`
what if we both have the same agility : rule/initiative
can I attack twice in one turn : rule/turns rule/actions action/attack
does plate slow me down : item/plate-mail
my friend died, what now? : rule/death town/shrine
how many dice do i roll to attack : rule/attacking term/att
do I want to roll high or low : rule/checks
what does the black shield do : term/combat-dice
can clerics use swords : rule/equipment class/cleric
is fireball blockable : spell/fireball
what's the cheapest weapon : table/weapons
how long does sleep last : spell/sleep
what hurts skeletons more : foe/skeleton
who can heal : rule/healing class/cleric spells/clerical
zombie bit me am I sick : foe/zombie rule/disease
how do I open a locked chest : action/lock ability/lockpick
can i wear two amulets : item/amulet
what do I get for killing a goblin : foe/goblin
can the barbarian rage more than once : ability/battle-rage
is there friendly fire with explosion : spell/explosion
how do I stop an enemy spell : item/dispel-scroll spell/dispel spell/silence-magic
what are the elf bonuses : race/elf
I rolled a 20 on my spell : rule/casting
how do I get rid of a trap : action/trap spell/untrap item/tool-kit
can you go over max hp : rule/healing term/hp
which classes can cast spells : rule/casting table/classes
how big is the lamp's light : item/lamp
chest that attacks you : foe/mimic
spell that makes you go faster : spell/haste
where do I buy potions : town/mage-guild table/supplies
how much mana does a paladin start with : class/paladin ability/paladin-magic
can I hit someone diagonally with a mace : item/mace rule/attacking
what's the point of charisma : term/cha
does armour stop me casting : rule/casting rule/equipment table/armor
how do we split xp : rule/experience term/exp
turn someone into goo : spell/slime
what can I do on my go : rule/turns rule/actions`),
};

/** Written after tuning on the second. */
export const THIRD_SET = {
  'names, mistyped or reworded': read(`
enchantor : foe/enchanter
rightous anger : spell/righteous-anger
blow gun range : item/blowgun
aportation : spell/apportation
magewarrior : class/mage-warrior
all-out : ability/all-out-attack
restoration potion : item/potion-of-restoration
beast speak : item/elixir-of-beastspeak
etin : foe/ettin
Lamp oil cost : item/lamp-oil
short bow : item/shortbow
smite : spell/smite-unholy
curses : spell/lesser-curse spell/greater-curse
critical fail : rule/criticals
confusion table : table/confuse spell/confuse
armor penalties : table/armor
bard song list : spells/bard
galen stats : class/galen
ranged weapons : table/weapons rule/attacking
levelling : rule/experience term/level`),
  questions: read(`
can I shoot someone next to me : rule/attacking
does poison stack : rule/poison
how do you work out damage : rule/combat rule/attacking
what does DEF 1/2 mean : term/def
how many turns to disarm a trap : action/trap
is healing free in town : town/shrine
who can use a crossbow : item/crossbow
can a thief be good : rule/alignment class/thief
does the wizard see secret doors : ability/mage-sight
when does bless run out : spell/minor-bless rule/effects
do monsters roll defence : rule/defending rule/combat
which enemies are undead : foes/undead
how much is a long bow : item/longbow
what's the range on lightning : spell/lightning
does my shinraken come back : item/shinraken ability/shinraken
can a potion bring someone back from the dead : rule/death rule/healing town/shrine
I'm out of mana : term/mana
how do I break free of charm : spell/charm
we don't have the skull dice : term/combat-dice
scorpion sting save : foe/giant-scorpion
how long to search a room : action/search
what does the knight get against orcs : ability/loyalty-to-country
make the whole party invisible : spell/mass-invisibility
can I change weapons mid fight : action/equip-weapon
what level do I need for fireball : spell/fireball
how do I identify a magic item : town/mage-guild
do I round up or down : ruling/4
stuck in a web : spell/web
calm an animal down : ability/pacify
why won't monsters attack the cleric : ability/peace-aura class/cleric`),
};
