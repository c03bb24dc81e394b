import {
  type Cards,
  type Catalog,
  type EquipmentCard,
  listOf,
  MAIN_PILE,
  type Power,
} from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { partsOf } from '../../core/survivors/supply.ts';
import { isCardNamed } from '../../model/plan.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import type { Token } from '../../model/tokens.ts';
import type { Deed } from '../step.ts';
import { happens, occasionsOf } from './effects.ts';
import type { Fact, Source } from './facts.ts';
import type { Logic } from './logic.ts';
import { doneIn, permitted } from './movement.ts';
import { talentsOf } from './talents.ts';
import { doneBeside } from './tokens.ts';

type Wanted = readonly CardId[];

const lists = new WeakMap<Catalog, Map<string, Wanted>>();

/** The cards that pass a test, which has this name. */
export function cardsThat(
  { scene: { plan } }: Logic,
  name: string,
  test: (card: EquipmentCard) => boolean,
): Wanted {
  const known = lists.get(plan.catalog) ?? new Map<string, Wanted>();
  const ids = known.get(name) ?? [...plan.catalog.cards.values()].filter(test).map(({ id }) => id);
  lists.set(plan.catalog, known.set(name, ids));
  return ids;
}

export function cardsNamed(logic: Logic, names: Cards): Wanted {
  const list = listOf(names);
  return cardsThat(logic, `are ${list}`, (card) => list.some((name) => isCardNamed(card, name)));
}

function countAmong(cards: Wanted | undefined, wanted: Wanted): number {
  let count = 0;
  for (const card of cards ?? []) if (wanted.includes(card)) count++;
  return count;
}

function countHeld({ table }: Scene, wanted: Wanted): number {
  let count = 0;
  for (const { hands, reserve } of table.survivors)
    count += countAmong(hands, wanted) + countAmong(reserve, wanted);
  return count;
}

/** How many of these cards are still to be drawn from a pile. That is no secret: all the others lie face up. */
function leftIn({ scene }: Logic, pile: string, wanted: Wanted): number {
  const { plan, table } = scene;
  const joins = pile === MAIN_PILE && plan.modes.has('ultrared') ? plan.equipment.ultrared : [];
  const own = wanted.filter((id) => plan.equipment[pile]?.includes(id) || joins?.includes(id));
  if (own.length === 0) return 0;
  const faceUp = [
    table.aside,
    ...table.tokens.map((token) => ('cards' in token ? token.cards : undefined)),
  ];
  const sum = (heaps: (Wanted | undefined)[]): number =>
    heaps.reduce((total, heap) => total + countAmong(heap, own), 0);
  return (
    sum([...Object.values(plan.equipment), table.extraCards]) - sum(faceUp) - countHeld(scene, own)
  );
}

/** A search in one of these zones. */
export function searchingIn(logic: Logic, zones: readonly ZoneId[], deed: Deed, gate: Fact): Fact {
  const { scene, board } = logic;
  const trees = board.trees?.at.map((cell) => scene.zoneAt(cell)) ?? [];
  const byLeave = new Map<Fact, ZoneId[]>();
  for (const zone of zones) {
    if (!scene.zone(zone).indoors && !trees.includes(zone)) continue;
    const leave = permitted(logic, 'search', zone);
    byLeave.set(leave, [...(byLeave.get(leave) ?? []), zone]);
  }
  const search = { ...deed, answer: { kind: 'search' } } as const;
  return logic.any(
    [...byLeave].map(([leave, share]) => doneIn(logic, share, search, logic.all([leave, gate]))),
  );
}

const DRAWS_ANYWHERE: readonly Power[] = [
  'hold-your-nose',
  'hold-your-nose-draw',
  'search-anywhere',
];

function fromTheDeck(logic: Logic, deed: Deed & { cards: Wanted }): Source[] {
  const times = leftIn(logic, MAIN_PILE, deed.cards);
  if (times <= 0) return [];
  const zones = logic.scene.geometry.zones.filter(({ cells }) => cells.length > 0);
  const hasKnack = talentsOf(logic).powers.some((power) => DRAWS_ANYWHERE.includes(power));
  const ways = [
    searchingIn(
      logic,
      zones.map(({ id }) => id),
      deed,
      logic.always,
    ),
    hasKnack || logic.board.catacombs ? logic.conceivably : logic.never,
  ];
  return [{ fact: logic.any(ways), times }];
}

function fromToken(logic: Logic, token: Token, deed: Deed & { cards: Wanted }): Source[] {
  const { board, scene } = logic;
  const wanted = deed.cards;
  const drawn = (answer: Deed['answer'], times: number): Source[] => {
    if (times <= 0) return [];
    const search = doneBeside(logic, token, { ...deed, token: token.id, answer }, logic.always);
    return [{ fact: logic.playable(search), times }];
  };
  if (token.kind === 'crate')
    return drawn({ kind: 'take-crate' }, Math.min(1, leftIn(logic, 'epic', wanted)));
  if (token.kind === 'cache') {
    const take = token.cards.find((card) => wanted.includes(card));
    const isSearched = board.caches[token.source]?.access === 'search';
    if (take === undefined) return [];
    const answer: Deed['answer'] = isSearched
      ? { kind: 'search', take }
      : { kind: 'trade', with: token.id };
    return drawn(answer, countAmong(token.cards, wanted));
  }
  if (token.kind !== 'car') return [];
  const { kind, holds } = board.cars[token.source] ?? {};
  const weapons = wanted.filter((id) => isCardNamed(scene.card(id), 'weapon'));
  const inBoot = holds
    ? countAmong(holds, wanted)
    : leftIn(logic, kind === 'muscle' ? 'epic' : 'pimpmobile', wanted);
  const times =
    kind === 'police' && !holds ? leftIn(logic, MAIN_PILE, weapons) : Math.min(1, inBoot);
  return [
    ...drawn({ kind: 'search-car', car: token.id }, token.searched ? 0 : times),
    ...drawn({ kind: 'unstash', car: token.id }, countAmong(token.cards, wanted)),
  ];
}

function fromRules(logic: Logic, wanted: Wanted): Source[] {
  const { outline, board } = logic;
  const gifts = outline
    .sites('give-card')
    .filter(({ argument }) => wanted.includes(argument.card))
    .flatMap((site) =>
      site.argument.to === 'event.survivor'
        ? occasionsOf(logic, site)
        : [{ fact: happens(logic, site), times: Infinity }],
    );
  const draws = outline.sites('draw-card').map((site) => ({
    fact: happens(logic, site),
    times: leftIn(logic, site.argument.pile ?? MAIN_PILE, wanted),
  }));
  const prizes = board.objectives.flatMap(({ gives }, source) => {
    const times = countAmong(listOf(gives), wanted);
    return times > 0 ? [{ fact: logic.higher.taking(logic, source), times }] : [];
  });
  // A gift needs a copy to be left, and a draw needs luck.
  return [...prizes, ...gifts, ...draws].map(({ fact, times }) => ({
    fact: logic.playable(fact),
    times,
  }));
}

function fromParts(logic: Logic, wanted: Wanted): Source[] {
  return wanted.flatMap((id) => {
    const [first, second] = logic.scene.card(id)['made-from'] ?? [];
    if (first === undefined || second === undefined) return [];
    const parts = [first, second].map((part) => holding(logic, [part], first === second ? 2 : 1));
    const answer = { kind: 'combine', into: id } as const;
    const made = logic.step({ kind: 'combine', zones: [], cards: [id], answer }, logic.all(parts));
    return [{ fact: logic.playable(made), times: Infinity }];
  });
}

/** Cards that might come from a survivor's skill, an earlier mission, a tree or a card taken apart. */
function fromElsewhere(logic: Logic, wanted: Wanted): Source[] {
  const { scene, board, isFresh } = logic;
  const { equipment, catalog, scenario } = scene.plan;
  const atStart = isFresh
    ? [
        ...talentsOf(logic).startingCards,
        ...(scenario.decks?.equipment?.starting ?? equipment.starting ?? []),
        ...(equipment.spare ?? []),
        ...wanted.filter((id) => catalog.modules.has('campaign') && scene.card(id).keep),
      ]
    : [];
  const epics = (board.trees ?? board.catacombs) ? (equipment.epic ?? []) : [];
  const parts = scene.table.survivors
    .flatMap(cardsOf)
    .flatMap((id) => (scene.card(id).separable ? partsOf(scene, id) : []));
  const unheld = Math.max(0, countAmong(atStart, wanted) - countHeld(scene, wanted));
  return [{ fact: logic.conceivably, times: unheld + countAmong([...epics, ...parts], wanted) }];
}

/** The ways to come by more of these cards, and how many each may bring. */
export function suppliesOf(logic: Logic, wanted: Wanted, count?: number): Source[] {
  const deed = { kind: 'search', cards: wanted, count } as const;
  return [
    ...fromRules(logic, wanted),
    ...logic.scene.table.tokens.flatMap((token) => fromToken(logic, token, deed)),
    ...fromTheDeck(logic, deed),
    ...fromParts(logic, wanted),
    ...fromElsewhere(logic, wanted),
  ];
}

/** The team holds so many of these cards. */
export function holding(logic: Logic, wanted: Wanted, count: number, name?: string): Fact {
  const need = { kind: 'cards', name: name ?? wanted.join(), amount: count } as const;
  const isShown = name !== undefined || wanted.length === 1;
  const fact = logic.define(`hold ${count} ${wanted}`, isShown ? need : undefined, () => {
    const lacking = count - logic.observe((scene) => Math.min(count, countHeld(scene, wanted)));
    if (lacking <= 0) return [logic.always];
    const enough = logic.atLeast(
      lacking,
      suppliesOf(logic, wanted, lacking > 1 ? lacking : undefined),
    );
    // Beyond about one card each, room for them all is no longer a matter of course.
    return [count > logic.team.length + 1 ? logic.playable(enough) : enough];
  });
  logic.cardsWanted.set(fact.index, wanted);
  return fact;
}
