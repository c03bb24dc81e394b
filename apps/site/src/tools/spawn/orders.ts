import type { DangerLevel, SpawnCard } from '@shamble/schema';
import { counted, zombiePlural } from '@shamble/schema/internal';
import type { Edition } from './data.ts';
import { cardOf, lineOf, variantsOf, zombieOf } from './deck.ts';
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

function withEscort(edition: Edition, id: string, count: number): string {
  const escort = Object.entries(zombieOf(edition, id).escort ?? {});
  const followers = escort.map(([type, each]) => figures(edition, type, each * count));
  return [figures(edition, id, count), ...followers].join(' + ');
}

/** One line of a card as it is printed. */
export function lineText(edition: Edition, card: SpawnCard, level: DangerLevel): string {
  if (card.activates) return level === 'blue' ? 'Nothing' : 'Extra activation';
  return (
    lineOf(card, level)
      .map(([id, count]) => figures(edition, id, count))
      .join(', ') || 'Nothing'
  );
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

export function ordersFor(edition: Edition, draw: Draw): Orders {
  const card = cardOf(edition, draw.card);
  const line = lineOf(card, draw.level);
  if (card.activates && draw.level !== 'blue') {
    const plural = zombiePlural(zombieOf(edition, card.activates));
    return { headline: `All ${plural} activate`, notes: ['Place nothing.'] };
  }
  if (line.length === 0) return { headline: 'Nothing', notes: [] };
  if (line.some(([id]) => variantsOf(edition, id).length > 0))
    return abominationOrders(edition, draw);

  const placed = line.map(([id, count]) => withEscort(edition, id, count)).join(', ');
  const substitutes = line.flatMap(([id]) => {
    const { substitute } = zombieOf(edition, id);
    return substitute
      ? [`If its figure is on the board: ${withEscort(edition, substitute, 1)} instead.`]
      : [];
  });
  if (card.manhole) {
    const where = 'Not here: place them at every manhole, on each tile that holds a Survivor.';
    return { headline: `Manholes: ${placed}`, notes: [where, ...substitutes] };
  }
  if (card.rush) return { headline: `Rush: ${placed}`, notes: ['They activate at once.'] };
  return { headline: placed, notes: substitutes };
}
