// Model-written questions on which the leading result is judged. After the colon come the entries that would answer.
import { read } from './queries.fixture';

/** The ranking was tuned on these. */
export const TUNING_SET = {
  'one aspect of a named thing': read(`
how long does sleep last : spell/sleep
how long does haste last : spell/haste
when does invisibility wear off : spell/invisibility
how long does poison last : rule/poison
duration of web : spell/web
how long does rage last : ability/battle-rage
how far does fireball go : spell/fireball
what do i roll for charm : spell/charm
how much does detox cost : spell/detox
how many turns does minor bless last : spell/minor-bless
how much damage does lightning do : spell/lightning
how long do spells last : rule/effects
how long does it take to drink a potion : action/potion
what dice for movement : rule/movement
what do i roll to cast : rule/casting
range of a crossbow : item/crossbow`),
  'a state that the hero is in': read(`
im poisend what do i roll : rule/poison
i am poisoned : rule/poison
i got poisoned what now : rule/poison
im diseased what do i roll : rule/disease
i caught a desease : rule/disease
i'm paralysed can i defend : rule/conditions spell/haunting-melody
im dead now what : rule/death town/shrine
i am asleep can i block : spell/sleep
i'm confused what do i roll : spell/confuse table/confuse
im hurt : rule/healing term/hp
i am at 0 hp : rule/death
im silenced : spell/silence-magic rule/conditions`),
  'something done to the hero': read(`
i got hit : rule/defending
i'm being attacked : rule/defending
monster attacks me what do i roll : rule/defending
something hit me : rule/defending
what do i do when i get hit : rule/defending
the gm rolled 3 skulls against me : rule/defending term/combat-dice
i took damage : rule/defending term/hp
he is shooting at me : rule/defending`),
  'something that the hero did': read(`
i hit the monster now what : rule/attacking rule/combat
i went up a level : rule/experience
my spell failed : rule/casting
i rolled a 1 : rule/criticals
i want to attack : rule/attacking
i found a trap : action/trap
i ran out of mana : term/mana
its my turn what can i do : rule/turns rule/actions`),
};

/** Written after that tuning, and then tuned on too. */
export const RETUNING_SET = {
  'one aspect of a named thing': read(`
how long is time stop : spell/time-stop
how long am i stuck in the web for : spell/web
how many rounds does protection stay up : spell/protection
when does the lesser curse end : spell/lesser-curse
how long does a wall of fire burn : spell/wall-of-fire
whats the mana cost of explosion : spell/explosion
how far can a longbow shoot : item/longbow rule/attacking
what die do i roll for lesser heal : spell/lesser-heal
how long does disease go on : rule/disease
how long dose the speed potion last : item/elixir-of-speed
price of a greathelm : item/greathelm
how many people does confuse affect : spell/confuse`),
  'a state that the hero is in': read(`
im posioned help : rule/poison
still poisoned next turn what happens : rule/poison
my guy is diseased : rule/disease
i've been charmed : spell/charm
we are all wounded : rule/healing
i'm down to 1 hp : rule/healing term/hp
i am invisible can they see me : spell/invisibility
i got knocked down : rule/conditions spell/tremor
im cursed : spell/lesser-curse spell/greater-curse`),
  'something done to the hero': read(`
i just got stabbed : rule/defending
they hit me for 2 : rule/defending
im getting attacked what dice : rule/defending
a goblin attacks me : rule/defending foe/goblin
i was hit by a spell can i block it : rule/defending
the ettin killed me : rule/death town/shrine
im under attack : rule/defending
i set off a trap : action/trap`),
  other: read(`
who moves first : rule/initiative
can i run away : rule/movement
how do i sell stuff : town/armory ruling/38
what does agility do : term/agi
can i heal someone at full health : rule/healing ruling/42
does my own explosion hurt me : spell/explosion ruling/45
can i have two walls at once : ruling/44 spell/wall-of-fire spell/wall-of-ice
what armor can a thief wear : rule/equipment class/thief table/armor
i killed an orc how much xp : foe/orc
how do i bring my friend back : town/shrine rule/death
whats a crit do : rule/criticals`),
};

/** Written last, and never tuned on. */
export const FRESH_SET = {
  'one aspect of a named thing': read(`
how long does charm last : spell/charm
how long will the light spell stay on : spell/light
how long before silence wears off : spell/silence-magic
does battle hymn last the whole fight : spell/battle-hymn
how much mana is ice sphere : spell/ice-sphere
what do i roll for mana bolt : spell/mana-bolt
how far does the blowgun reach : item/blowgun
cost of chain mail : item/chain-mail
how long does picking a lock take : action/lock
how many dice does a zombie roll : foe/zombie
how big is sanctuary : spell/sanctuary
how long does tremer last : spell/tremor`),
  'a state that the hero is in': read(`
im poisened again : rule/poison
my wizard is poisoned what does he roll : rule/poison
i have a disease how do i get better : rule/disease
im sick what do i roll : rule/disease
i'm webbed : spell/web
she is badly hurt : rule/healing
i'm blessed what does that give me : spell/minor-bless spell/major-blessing
i have no mana left : term/mana
i think im dead : rule/death`),
  'something done to the hero': read(`
i got hit what do i roll : rule/defending
ive been shot : rule/defending
it swings at me : rule/defending
we're being attacked : rule/defending
i am taking 3 damage : rule/defending term/hp
the scorpion stung me : foe/giant-scorpion rule/poison
a kobold stole my gold : foe/kobold
someone cast sleep on me : spell/sleep`),
  other: read(`
who attacks first : rule/initiative
how do i disarm this trap : action/trap
can i move through friends : rule/board
what is int for : term/int
where do i get healed : town/shrine rule/healing
can i cast in armor : rule/casting rule/equipment
i gained a level what do i get : rule/experience missing/level-table
best armor : table/armor
how much gold does a goblin drop : foe/goblin
can i drink a potion and attack : action/potion rule/actions
what happens on a natural 1 : rule/criticals`),
};
