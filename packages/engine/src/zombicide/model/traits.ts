import {
  type Ability,
  type AttackBonus,
  type Catalog,
  dispatch,
  type EquipmentCard,
  type FreeAction,
  type Power,
  type WordTable,
} from '@shamble/schema';
import { lookUp } from './plan.ts';
import type { CardId } from './table.ts';

const ACTIONS_PER_TURN = 3;

/** A bonus, and the card that it comes from, if any. */
export interface Bonus {
  readonly bonus: AttackBonus;
  readonly card: CardId | undefined;
}

/** The sum of some abilities. */
export interface Traits {
  actions: number;
  free: FreeAction[];
  bonuses: Bonus[];
  moveZones: number;
  searchCards: number;
  slots: number;
  startingCards: CardId[];
  startingXp: number;
  powers: Power[];
}

interface Sum {
  readonly traits: Traits;
  readonly skills: Catalog['skills'];
  readonly card: CardId | undefined;
  /** The skills being unfolded, so that one which includes itself ends. */
  readonly within: readonly string[];
}

type Quantity = 'actions' | 'moveZones' | 'searchCards' | 'slots' | 'startingXp';

function addTo(quantity: Quantity): (amount: number, sum: Sum) => void {
  return (amount, { traits }) => {
    traits[quantity] += amount;
  };
}

const addAbility: WordTable<Ability, Sum, unknown> = {
  actions: addTo('actions'),
  'free-action': (action, { traits }) => traits.free.push(action),
  attack: (bonus, { traits, card }) => traits.bonuses.push({ bonus, card }),
  'move-zones': addTo('moveZones'),
  'search-cards': addTo('searchCards'),
  slots: addTo('slots'),
  'starts-with': (card, { traits }) => traits.startingCards.push(card),
  'starts-with-xp': addTo('startingXp'),
  skill: addSkill,
  power: (power, { traits }) => traits.powers.push(power),
};

function addAll(abilities: readonly Ability[], sum: Sum): void {
  for (const ability of abilities) dispatch(addAbility, ability, sum);
}

function addSkill(id: string, sum: Sum): void {
  if (sum.within.includes(id)) return;
  const { abilities } = lookUp(sum.skills, id);
  addAll(abilities, { ...sum, within: [...sum.within, id] });
}

function baseTraits(): Traits {
  return {
    actions: ACTIONS_PER_TURN,
    free: [],
    bonuses: [],
    moveZones: 1,
    searchCards: 1,
    slots: 0,
    startingCards: [],
    startingXp: 0,
    powers: [],
  };
}

export function traitsOf(skills: Catalog['skills'], abilities: readonly Ability[]): Traits {
  const traits = baseTraits();
  addAll(abilities, { traits, skills, card: undefined, within: [] });
  return traits;
}

/** Some traits, and what they have become with one more skill or card, so that no sum is made twice. */
export class TraitTree {
  readonly traits: Readonly<Traits>;
  readonly #skills: Catalog['skills'];
  readonly #branches = new Map<object, TraitTree>();
  readonly #root: TraitTree;
  #size = 1;

  constructor(skills: Catalog['skills'], traits = baseTraits(), root?: TraitTree) {
    this.traits = traits;
    this.#skills = skills;
    this.#root = root ?? this;
  }

  /** The number of sums that the whole tree holds. */
  get size(): number {
    return this.#root.#size;
  }

  withSkill(id: string): TraitTree {
    const skill = lookUp(this.#skills, id);
    return this.#branches.get(skill) ?? this.#grow(skill, [{ skill: id }], undefined);
  }

  withAbility(ability: Ability): TraitTree {
    return this.#branches.get(ability) ?? this.#grow(ability, [ability], undefined);
  }

  /** Of these cards, only those at work count. */
  withCards(ids: readonly CardId[], atWork: ReadonlyMap<CardId, EquipmentCard>): TraitTree {
    let sum: TraitTree = this;
    for (const id of ids) {
      const card = atWork.get(id);
      if (card) sum = sum.#branches.get(card) ?? sum.#grow(card, card.abilities, id);
    }
    return sum;
  }

  #grow(source: object, abilities: readonly Ability[], card: CardId | undefined): TraitTree {
    const { free, bonuses, startingCards, powers } = this.traits;
    const traits = {
      ...this.traits,
      free: [...free],
      bonuses: [...bonuses],
      startingCards: [...startingCards],
      powers: [...powers],
    };
    addAll(abilities, { traits, skills: this.#skills, card, within: [] });
    const branch = new TraitTree(this.#skills, traits, this.#root);
    this.#root.#size++;
    this.#branches.set(source, branch);
    return branch;
  }
}
