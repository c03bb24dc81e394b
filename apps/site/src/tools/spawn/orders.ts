import { playSpawnCard, type SpawnCardResult, spawnLineOf } from '@shamble/engine';
import { type DangerLevel, figuresOf, type SpawnCard } from '@shamble/schema';
import { counted, joinWords, zombiePlural } from '@shamble/schema/internal';
import type { Edition } from './data.ts';
import { cardOf, zombieOf } from './deck.ts';
import type { Draw } from './saved.ts';

/** What a drawn card has the players do. */
export interface Orders {
  readonly headline: string;
  readonly notes: readonly string[];
}

function figures(edition: Edition, id: string, count: number): string {
  const { name, plural } = zombieOf(edition, id);
  return counted(count, name, plural);
}

function placedText(edition: Edition, { placed }: SpawnCardResult): string {
  return placed.map(({ type, count }) => figures(edition, type, count)).join(' + ');
}

/** One line of a card as it is printed. */
export function lineText(edition: Edition, card: SpawnCard, level: DangerLevel): string {
  const { activates, zombies = {} } = spawnLineOf(card, level);
  if (activates) return 'Extra activation';
  const groups = Object.entries(zombies).map(([id, count]) => figures(edition, id, count));
  return groups.join(', ') || 'Nothing';
}

function activationOrders(edition: Edition, { activated }: SpawnCardResult): Orders {
  const types = [...edition.catalog.zombies.values()];
  const named = types.filter(
    ({ id, 'variant-of': base = '' }) => activated.includes(id) && !activated.includes(base),
  );
  // "All Walkers" would be read to take in the Toxic Walkers.
  const spared = types.filter(
    ({ id, name }) => !activated.includes(id) && named.some((each) => name.endsWith(each.name)),
  );
  const plurals = (some: typeof types): string => joinWords(some.map(zombiePlural), 'and');
  return {
    headline: `All ${plurals(named)} activate`,
    notes: [
      'Place nothing.',
      ...(spared.length > 0 ? [`${plurals(spared)} do not activate.`] : []),
    ],
  };
}

function abominationOrders(edition: Edition, { roused, arrived }: Draw): Orders {
  const names = roused.map((id) => zombieOf(edition, id).name).join(' and ');
  const activation = `${names} ${roused.length === 1 ? 'activates' : 'activate'}`;
  if (!arrived) return { headline: activation, notes: ['No other Abomination arrives.'] };
  const { name, text } = zombieOf(edition, arrived);
  return {
    headline: name,
    notes: [...(names ? [`First, ${activation}.`] : []), ...(text ? [text] : [])],
  };
}

/** What the card does instead when a type that has a single figure is on the board already. */
function shortageNotes(edition: Edition, draw: Draw, usual: SpawnCardResult): string[] {
  const { catalog } = edition;
  const onBoard = usual.placed
    .map(({ type }) => type)
    .filter((type) => figuresOf(catalog, zombieOf(edition, type)) === 1);
  if (onBoard.length === 0) return [];
  const card = cardOf(edition, draw.card);
  const other = playSpawnCard(catalog, { card, level: draw.level, onBoard });
  const instead = other.placed.length > 0 ? placedText(edition, other) : 'it activates';
  return [`If its figure is on the board: ${instead} instead.`];
}

function workOut(edition: Edition, draw: Draw): Orders {
  if (draw.arrived || draw.roused.length > 0) return abominationOrders(edition, draw);
  const card = cardOf(edition, draw.card);
  const result = playSpawnCard(edition.catalog, { card, level: draw.level });
  if (result.placed.length === 0) {
    const isIdle = result.activated.length === 0;
    return isIdle ? { headline: 'Nothing', notes: [] } : activationOrders(edition, result);
  }
  const placed = placedText(edition, result);
  const notes = shortageNotes(edition, draw, result);
  if (result.atManholes) {
    const where = 'Not here: place them at every manhole, on each tile that holds a Survivor.';
    return { headline: `Manholes: ${placed}`, notes: [where, ...notes] };
  }
  if (result.rush) return { headline: `Rush: ${placed}`, notes: ['They activate at once.'] };
  return { headline: placed, notes };
}

const known = new WeakMap<Draw, Orders>();

/** The engine plays the card out, once for each draw. */
export function ordersFor(edition: Edition, draw: Draw): Orders {
  const orders = known.get(draw) ?? workOut(edition, draw);
  known.set(draw, orders);
  return orders;
}
