import { hitsOn } from '../core/combat/attacks.ts';
import { isSix } from '../core/combat/rolling.ts';
import type { Attack } from '../model/combat.ts';

const SIDES = 6;
/** Sixes can chain for ever. A chain is followed until its chance falls below this. */
const NEGLIGIBLE = 1e-15;

export type Dice = Pick<Attack, 'dice' | 'fixedDice' | 'accuracy' | 'roll' | 'reRolls' | 'onSix'>;

/** One way for dice to fall. Every six is also among the hits. */
export interface Fall {
  readonly hits: number;
  readonly misses: number;
  /** Counted only where a six earns something. */
  readonly sixes: number;
  readonly chance: number;
}

const NO_DICE: Fall = { hits: 0, misses: 0, sixes: 0, chance: 1 };

const keyOf = ({ hits, misses, sixes }: Fall): string => `${hits} ${misses} ${sixes}`;

function added(a: Fall, b: Fall): Fall {
  return {
    hits: a.hits + b.hits,
    misses: a.misses + b.misses,
    sixes: a.sixes + b.sixes,
    chance: a.chance * b.chance,
  };
}

function merged(falls: readonly Fall[]): Fall[] {
  const alike = new Map<string, Fall>();
  for (const fall of falls) {
    const key = keyOf(fall);
    if (fall.chance > 0)
      alike.set(key, { ...fall, chance: fall.chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

function repeated(die: readonly Fall[], count: number): Fall[] {
  let falls = [NO_DICE];
  for (let rolled = 0; rolled < count; rolled++) {
    falls = merged(falls.flatMap((fall) => die.map((face) => added(fall, face))));
  }
  return falls;
}

function oneDie(attack: Dice): Fall[] {
  const faces = Array.from({ length: SIDES }, (_, index): Fall => {
    const hits = index + 1 >= hitsOn(attack) ? 1 : 0;
    const sixes = isSix(attack, index + 1) && attack.onSix.length > 0 ? 1 : 0;
    return { hits, misses: 1 - hits, sixes, chance: 1 / SIDES };
  });
  return merged(faces);
}

/** All the dice that so many sixes earn: more sixes, and for each chain one die that ends it. */
function earnedBy(sixes: number, die: readonly Fall[]): Fall[] {
  const again = die.find((face) => face.sixes > 0)?.chance ?? 0;
  const endings = repeated(
    die.filter((face) => face.sixes === 0),
    sixes,
  );
  const falls: Fall[] = [];
  // The negative binomial distribution of the further sixes.
  for (let more = 0, chance = 1; chance > NEGLIGIBLE; more++) {
    falls.push(...endings.map((end) => added(end, { hits: more, misses: 0, sixes: more, chance })));
    chance *= (again * (sixes + more)) / (more + 1);
  }
  return falls;
}

function remembering<T>(compute: (fall: Fall) => T): (fall: Fall) => T {
  const known = new Map<string, T>();
  return (fall) => {
    const value = known.get(keyOf(fall)) ?? compute({ ...fall, chance: 1 });
    known.set(keyOf(fall), value);
    return value;
  };
}

export function meanOf(falls: readonly Fall[], value: (fall: Fall) => number): number {
  return falls.reduce((sum, fall) => sum + fall.chance * value(fall), 0);
}

/** The rolls that a player ends up with, who rolls again whenever that is worth more on average. */
function kept(
  roll: readonly Fall[],
  reRolls: number,
  worth: (fall: Fall) => number,
): readonly Fall[] {
  if (reRolls === 0) return roll;
  const later = kept(roll, reRolls - 1, worth);
  const bar = meanOf(later, worth) - 1e-9;
  const refused = meanOf(roll, (fall) => (worth(fall) < bar ? 1 : 0));
  return merged([
    ...roll.filter((fall) => worth(fall) >= bar),
    ...later.map((fall) => ({ ...fall, chance: fall.chance * refused })),
  ]);
}

/** Every way in which an attack's dice can end up. Re-rolls are spent to raise the mean `worth`. */
export function fallsOf(attack: Dice, worth: (fall: Fall) => number): Fall[] {
  const die = oneDie(attack);
  const chains = attack.onSix.includes('extra-die');
  const completed = remembering((fall) =>
    chains ? earnedBy(fall.sixes, die).map((earned) => added(fall, earned)) : [fall],
  );
  const promise = remembering((fall) => meanOf(completed(fall), worth));
  const ordinary = repeated(die, attack.dice);
  const rolled = repeated(die, attack.fixedDice).flatMap((fixed) =>
    kept(ordinary, attack.reRolls, (fall) => promise(added(fall, fixed))).map((fall) =>
      added(fall, fixed),
    ),
  );
  return merged(
    merged(rolled).flatMap((fall) =>
      completed(fall).map((end) => ({ ...end, chance: end.chance * fall.chance })),
    ),
  );
}

/** The chance of each number of Breaks on an attack's All-Out dice, as the hits of a fall. */
export function breaksOf({ fixedDice }: Attack): Fall[] {
  const breaks = { ...NO_DICE, hits: 1, chance: 1 / SIDES };
  return repeated([breaks, { ...NO_DICE, chance: 1 - breaks.chance }], fixedDice);
}
