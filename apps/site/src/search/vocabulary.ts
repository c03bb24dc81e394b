/** Words for one thing: the two editions', American spellings, short forms and table talk. */
export const SYNONYMS: string[][] = [
  ['experience', 'adrenaline', 'xp', 'exp', 'ap'],
  ['abomination', 'abo', 'abom', 'abomb'],
  ['accuracy', 'acc'],
  ['damage', 'dmg'],
  ['friendly fire', 'ff'],
  ['health', 'hit points', 'hitpoints', 'hp'],
  ['line of sight', 'los', 'lof'],
  ['level', 'lvl'],
  ['objective', 'obj'],
  ['zombie', 'zed', 'zeds', 'zom', 'zomb', 'zeke'],
  ['survivor', 'character', 'hero', 'dude', 'guy', 'toon'],
  ['zone', 'space', 'square'],
  ['fatty', 'fattie', 'brute'],
  ['reserve', 'backpack', 'bag'],
  ['pimp', 'epic'],
  ['pimpmobile', 'muscle car', 'pimp car'],
  ['figure', 'mini', 'miniature', 'model', 'fig'],
  ['manhole', 'sewer', 'man hole'],
  ['ultrared', 'ultra red'],
  ['trapdoor', 'trap door'],
  ['reroll', 're roll'],
  ['setup', 'set up', 'setting up'],
  ['allout', 'all out'],
  ['qzone', 'q zone', 'quarantine zone'],
  ['colour', 'color'],
  ['armour', 'armor'],
  ['reorganise', 'reorganize'],
  ['ko', 'knocked out', 'unconscious', 'rip'],
  ['dual', 'akimbo', 'duel'],
  ['shoot', 'shot'],
  ['melee', 'close combat', 'hand to hand'],
  ['teammate', 'team mate', 'buddy', 'mate', 'pal'],
  ['equipment', 'item', 'gear', 'stuff'],
  ['search', 'loot', 'scavenge', 'rummage'],
  ['trade', 'swap', 'exchange'],
  ['ammunition', 'ammo'],
  ['car', 'vehicle'],
  ['resurrection', 'revive', 'rez'],
  ['bite', 'bitten', 'bit', 'chomp'],
  ['break', 'broke', 'broken'],
  ['run', 'ran'],
  ['draw', 'drew', 'drawn'],
  ['death', 'dies', 'dying', 'dead'],
  ['solitaire', 'solo', 'single player'],
  ['skill', 'ability', 'perk'],
  ['flashlight', 'torch', 'flash light'],
  ['molotov', 'molly', 'moly'],
  ['gasoline', 'gas', 'petrol'],
  ['through', 'thru'],
  ['night', 'nite', 'nighttime'],
  ['lose', 'cant win', 'cannot win', 'game over'],
  ['maximum', 'max'],
  ['first', '1st', '1e'],
  ['second', '2nd', '2e'],
  ['two', '2'],
  ['magic', 'mtg'],
  ['toxic city mall', 'tcm'],
];

/** Words that a rule may use for what a player names: `walker` also finds `zombie`, for less. */
export const BROADER: [broader: string, words: string][] = [
  ['zombie', 'walker runner fatty abomination toxic berserker undead enemy monster'],
  [
    'gun ranged weapon',
    'pistol rifle shotgun uzi smg mg magnum revolver handgun crossbow bow sawed',
  ],
  [
    'melee weapon',
    'katana machete axe bat sword knife pan chainsaw crowbar kukri saber hammer blade swing',
  ],
  ['weapon shoot', 'gun'],
  ['shoot', 'fire ranged'],
  ['equipment card', 'weapon thing'],
  ['equipment', 'card'],
  ['zone', 'room spot tile area place'],
  ['building room', 'house inside indoors shop'],
  ['street', 'outside road outdoors'],
  ['teammate survivor', 'friend partner ally player people ppl'],
  ['survivor', 'teammate'],
  ['wound', 'hurt damage bite injure health harm'],
  ['attack', 'bite hit fight swing strike eat'],
  ['death', 'die kill'],
  ['kill', 'die death destroy hurt beat'],
  ['move', 'walk run step leave enter chase follow'],
  ['noise', 'loud sound hear quiet silent noisy'],
  ['see sight', 'look view visible vision spot'],
  ['open', 'unlock bash smash kick bust'],
  ['take', 'grab collect pick'],
  ['give trade', 'pass hand throw toss share'],
  ['spawn', 'appear arrive come'],
  ['roll', 'dice die'],
  ['two twice', 'both double second again another'],
  ['turn', 'round'],
  ['round', 'turn'],
  ['drive', 'car'],
  ['night', 'dark'],
  ['light', 'flashlight'],
  ['cost', 'free spend pay'],
];

/** Words that say nothing of a query's subject. The single letters are what elisions leave. */
export const FILLER = new Set(
  `a about actually allowed also am an and any anyone are as at b be been but by can cannot cant could d did do does
  doesnt dont even exactly for from get gets go goes gonna got gotta had happen happens has have he her
  him his i if im in instead into is isnt it its j just l like m may me much must my n need not now of ok okay on or our ourselves
  please pls qu r re really rule rules s say says she should so some somebody someone still t than that the their them theres
  then there these they this those to u up ur us ve w wanna was wat we were what whats will with work
  works would wtf ya you your`.split(/\s+/),
);

/** They tell one question from another, but no rule is about them. */
export const QUESTION_WORDS = new Set(['how', 'many', 'when', 'where', 'which', 'who', 'why']);

/** What players call the games whose own names are in every other question. The first word tells. */
export const OTHER_GAMES = new Map([
  ['zombi', 'Zombi card game'],
  ['zombie-horde', 'horde magic'],
  ['when-zombies-attack', 'dice game'],
]);

/** A query with one of these is an author's. So is one with a key as it is typed in a file. */
export const AUTHORS_WORDS =
  /\b(?:ya?ml|schema|validat\w*|editor|export|import|publish\w*|waive\w*|syntax|format|reference|author\w*|write|writing|custom|homebrew|my own|trigger|command|simulate)\b|\w:|^\w+(?:-\w+)+$/i;
