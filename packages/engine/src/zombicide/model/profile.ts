import {
  type Ability,
  type AttackBonus,
  dispatch,
  type EquipmentCard,
  type FreeAction,
  type Power,
  type WordTable,
} from '@shamble/schema';
import { lookUp } from './plan.ts';
import type { Scene } from './scene.ts';
import type { CardId, Survivor } from './table.ts';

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

/** All that a survivor's skills and cards add up to. It is kept until one of them changes. */
export interface Profile extends Readonly<Traits> {
  /** The cards that count as being in hand. */
  readonly inHand: readonly CardId[];
}

interface Sum {
  readonly traits: Traits;
  readonly scene: Scene;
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
  const { abilities } = lookUp(sum.scene.plan.catalog.skills, id);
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

export function worksFrom(card: EquipmentCard): NonNullable<EquipmentCard['works']> {
  return card.works ?? (card.melee || card.ranged ? 'when-attacking' : 'anywhere');
}

/** What a weapon gives to attacks made with it. */
export function traitsOfWeapon(scene: Scene, card: EquipmentCard): Traits {
  const traits = baseTraits();
  if (worksFrom(card) === 'when-attacking') {
    addAll(card.abilities, { traits, scene, card: undefined, within: [] });
  }
  return traits;
}

export function cardsOf(survivor: Survivor): CardId[] {
  return [...survivor.hands, ...survivor.reserve];
}

function sumUp(scene: Scene, survivor: Survivor, granted: readonly Ability[]): Profile {
  const traits = baseTraits();
  const sum = { traits, scene, card: undefined, within: [] };
  for (const skill of survivor.skills) addSkill(skill, sum);
  addAll(granted, sum);

  const cards = cardsOf(survivor);
  const inHand = traits.powers.includes('hold-everything') ? cards : survivor.hands;
  const atWork = [
    ...cards.filter((id) => worksFrom(scene.card(id)) === 'anywhere'),
    ...inHand.filter((id) => worksFrom(scene.card(id)) === 'in-hand'),
  ];
  for (const card of atWork) addAll(scene.card(card).abilities, { ...sum, card });
  return { ...traits, inHand };
}

interface Kept extends Pick<Survivor, 'skills' | 'hands' | 'reserve'> {
  readonly granted: readonly Ability[];
  readonly profile: Profile;
}

const NOTHING_GRANTED: readonly Ability[] = [];
const kept = new WeakMap<Survivor, Kept>();

export function profileOf(scene: Scene, survivor: Survivor): Profile {
  const { skills, hands, reserve } = survivor;
  const granted = scene.modify('abilities', NOTHING_GRANTED, survivor);
  const known = kept.get(survivor);
  const isCurrent =
    known?.skills === skills &&
    known.hands === hands &&
    known.reserve === reserve &&
    known.granted.length === granted.length &&
    known.granted.every((ability, index) => ability === granted[index]);
  if (isCurrent) return known.profile;
  const profile = sumUp(scene, survivor, granted);
  kept.set(survivor, { skills, hands, reserve, granted, profile });
  return profile;
}

export function hasPower(scene: Scene, survivor: Survivor, power: Power): boolean {
  return profileOf(scene, survivor).powers.includes(power);
}
