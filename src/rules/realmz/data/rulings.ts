/** What settles the gaps in the tables. Lookup and the editors show the same words. */
export const RULINGS = {
  actions: 'The tables give no base chances, so you enter your own.',
  races:
    'Which column belongs to the Elf, Orc, Half Elf and Half Orc is inferred, and the Shadow Elf’s saves may be the Elf’s. You can edit your hero’s figures.',
  saves:
    'The roll, its base of 50 and the halving come from the later version 8, less its caste bonus. You can edit the base.',
  victory: 'Each figure is the price of one level, not a running total. What is left over counts toward the next.',
  spells: 'The tables list no spells, so you name your own. Only points limit a spell’s level.',
  brawn: 'Brawn under 3 or over 25 uses the nearest row.',
  castes: 'The castes are inferred from the table’s letter codes, so a refusal can be overruled.',
  armor: 'One piece for each part of the body, and no shield with a two-handed weapon.',
  attacks: 'An uneven rate starts each battle with its smaller number. Levels past 24 attack as level 24.',
  damage: 'Brawn adds to damage in melee only, and no hit does less than 0.',
  star: 'The Throwing Star’s row says 1–6 and its footnote 1–4 twice. The footnote wins: each attack is two rolls at one target.',
  toHit:
    'The base of 50 and the least chance of 5 come from the later version 8, less its caste and Luck terms. You can edit both.',
  turning: 'The margin of 30 that wins a creature over is adapted from the later version 8. You can edit it.',
};
