/** Short forms, spelt out. The short form itself is not searched: "los" would find "losing". */
export const ABBREVIATIONS: Record<string, string[]> = {
  abo: ['abomination'],
  abom: ['abomination'],
  acc: ['accuracy'],
  ap: ['adrenaline', 'experience'],
  dmg: ['damage'],
  exp: ['experience', 'adrenaline'],
  ff: ['friendly fire'],
  hp: ['health', 'wounds'],
  lof: ['line of sight'],
  los: ['line of sight'],
  lvl: ['level'],
  obj: ['objective'],
  rip: ['ko'],
  xp: ['experience', 'adrenaline'],
};

/** Words for one thing: the two editions', American spellings and table talk. Any finds all. */
export const SYNONYMS: string[][] = [
  ['adrenaline', 'experience'],
  ['fatty', 'fatties', 'fattie', 'brute'],
  ['reserve', 'backpack'],
  ['pimp', 'epic'],
  ['pimpmobile', 'muscle car'],
  ['health', 'hit points', 'wounds'],
  ['danger level', 'level up'],
  ['figures', 'minis', 'miniatures', 'models'],
  ['manhole', 'sewer'],
  ['ultrared', 'ultra red'],
  ['trapdoor', 'trap door'],
  ['re-roll', 'reroll'],
  ['setup', 'set up', 'setting up'],
  ['coloured', 'colored'],
  ['reorganising', 'reorganize'],
  ['ko', 'knocked out', 'unconscious'],
  ['dual', 'dual wield', 'akimbo', 'two weapons'],
  ['ranged', 'shoot'],
  ['melee', 'close combat', 'hand to hand'],
  ['teammate', 'friend'],
  ['equipment', 'item', 'gear'],
  ['search', 'loot'],
  ['trade', 'swap', 'exchange'],
  ['ammo', 'ammunition'],
  ['car', 'vehicle'],
  ['resurrection', 'revive', 'respawn', 'back to life'],
  ['death', 'die', 'dead'],
  ['solitaire', 'solo', 'single player'],
  ['skill', 'ability'],
  ['line of sight', 'visibility'],
  ['flashlight', 'torch'],
  ['hand size', 'hand limit'],
];

/** Words that make a question of a query, and say nothing of its subject. */
export const FILLER = new Set(
  `a about am an and any are at be can could did do does for from get gets happen happens has have
  how i if in into is it its many may me much must my of on or our should that the their there
  they this to we what when where which who why will with you your`.split(/\s+/),
);
