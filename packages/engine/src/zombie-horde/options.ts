import { range } from '@shamble/schema/internal';
import { distinct, itemAt } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import { bandagesLeft, living } from './survivors.ts';
import type {
  CardMove,
  HordeAnswer,
  HordeDecision,
  HordeGroup,
  HordePlan,
  HordeWorld,
  Pause,
  Report,
} from './types.ts';
import { groupsOf, isSetupRound } from './view.ts';

export const MAX_AMOUNT = 99;
export const MAX_SIZE = 13;

const amounts = range(1, MAX_AMOUNT).map((amount) => ({ kind: 'amount', amount }) as const);

const bodies: HordeAnswer[] = [
  { kind: 'spell' },
  { kind: 'permanent' },
  ...range(0, MAX_SIZE).flatMap((power) =>
    range(1, MAX_SIZE).map((toughness) => ({ kind: 'creature', power, toughness }) as const),
  ),
];

const cardMoves = (
  [
    ['library', ['hand', 'battlefield', 'exile']],
    ['hand', ['graveyard', 'exile']],
    ['graveyard', ['hand', 'battlefield', 'library', 'exile']],
    ['exile', ['battlefield', 'graveyard']],
  ] as const
).flatMap(([from, zones]) => zones.map((to): CardMove => ({ kind: 'move-card', from, to })));

export function mayDamageHorde({ setup }: HordePlan, { round }: HordeWorld): boolean {
  return setup['attack-in-setup'] || !isSetupRound(setup, round);
}

function* onPermanent({ id, isCreature, isTapped }: HordeGroup): Generator<Report> {
  yield { kind: 'destroy', id };
  if (isCreature) {
    for (const kind of ['damage', 'set-power', 'set-toughness'] as const) yield { kind, id };
  }
  yield { kind: isTapped ? 'untap' : 'tap', id };
  for (const to of ['exile', 'hand', 'library'] as const) yield { kind: 'move', id, to };
}

function* items(
  table: HordePlan,
  world: HordeWorld,
  groups: readonly HordeGroup[],
): Generator<Report> {
  const seats = living(world);
  for (const by of seats) {
    const { blasts, hasExplosives } = itemAt(world.survivors, by);
    for (const { id, combat } of groups) if (blasts > 0 && combat) yield { kind: 'blast', by, id };
    if (hasExplosives && world.isHordeTurn) {
      for (const { id } of groups) yield { kind: 'explosives', by, id };
      yield { kind: 'explosives', by };
    }
    if (bandagesLeft(table.setup, world, by) > 0) {
      for (const player of seats) yield { kind: 'bandage', by, player };
    }
  }
}

function* onSurvivors({ setup }: HordePlan, world: HordeWorld, pause: Pause): Generator<Report> {
  const mayAttack = pause.kind === 'turn' && !setup.modes.includes('brothers-til-death');
  for (const player of living(world)) {
    if (mayAttack && player !== world.active) yield { kind: 'attack-player', player };
    for (const kind of ['lose-life', 'gain-life', 'eliminate'] as const) yield { kind, player };
  }
  if (pause.kind === 'turn') yield { kind: 'extra-turn' };
}

/** All that can be said in a pause, the most usual first. */
function* reports(table: HordePlan, world: HordeWorld, pause: Pause): Generator<HordeAnswer> {
  const groups = groupsOf(table, world);
  yield { kind: 'done' };
  if (pause.kind === 'respond') {
    const names = distinct(world.spells.map(({ card }) => nameOf(table, card)));
    for (const card of names) yield { kind: 'counter', card };
  }
  for (const { id, combat } of groups) {
    if (pause.kind === 'defend' && combat === 'attacking') yield { kind: 'block', id };
  }
  if (mayDamageHorde(table, world)) yield* [{ kind: 'damage-horde' }, { kind: 'mill' }] as const;
  for (const group of groups) yield* onPermanent(group);
  if (groups.some(({ isCreature }) => isCreature)) {
    yield* [{ kind: 'destroy-all' }, { kind: 'sacrifice' }] as const;
  }
  yield* items(table, world, groups);
  yield* onSurvivors(table, world, pause);
  yield* cardMoves.filter(({ from }) => world[from].length > 0);
  const tokens = table.cards.filter(({ copies }) => copies === 0);
  for (const card of distinct(tokens.map(({ printed }) => printed.name))) {
    yield { kind: 'create', card };
  }
}

export function optionsFor(
  table: HordePlan,
  world: HordeWorld,
  decision: HordeDecision,
): readonly HordeAnswer[] {
  switch (decision.kind) {
    case 'amount': {
      const isSize = decision.report.kind.startsWith('set-');
      const zero: HordeAnswer[] = isSize ? [{ kind: 'amount', amount: 0 }] : [];
      return [...amounts, ...zero, { kind: 'cancel' }];
    }
    case 'card': {
      const names = distinct(world[decision.report.from].map((card) => nameOf(table, card)));
      const cards = names.map((card) => ({ kind: 'card', card }) as const);
      return [{ kind: 'random' }, ...cards, { kind: 'cancel' }];
    }
    case 'target': {
      const agreed = decision.tied.map((player) => ({ kind: 'target', player }) as const);
      return [{ kind: 'random' }, ...agreed];
    }
    case 'identify':
      return bodies;
    default:
      return [...reports(table, world, decision)];
  }
}
