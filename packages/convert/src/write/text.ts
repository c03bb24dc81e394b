import { type Catalog, type Deck, type HordeCard, MAIN_PILE } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { oneLine } from '../one-line.ts';
import { parseCardLine } from '../read/magic-line.ts';
import { PLAIN_LIST_MARK } from '../read/magic-list.ts';
import { knownPile, makePileHeading } from '../read/piles.ts';
import { byPile, type Exported, listedCards } from './listed.ts';

/** A count and a name on each line. A horde's list is one that Magic's programs read. */
export function writeText(deck: Deck, catalog: Catalog): Exported {
  const cards = listedCards(deck, catalog);
  const magic = deck.type === 'horde' ? deck.cards.map(magicLine) : [undefined];
  const isMagic = !magic.includes(undefined);
  const lines = new Map(
    cards.map((card, at) => [card, isMagic ? magic[at] : oneLine(card.face.name)]),
  );
  const blocks = byPile(cards).map(([pile, stacks]) => [
    ...(pile === MAIN_PILE ? [] : [headingOf(pile, isMagic)]),
    ...stacks.map(({ card, copies }) => `${copies} ${lines.get(card)}`),
  ]);
  const head = [`// Name: ${oneLine(deck.title)}`, ...(isMagic ? [] : [PLAIN_LIST_MARK])];
  const text = [head, ...blocks].map((block) => `${block.join('\n')}\n`).join('\n');
  return { text, notes: [] };
}

/** Nothing, for a name that would be misread as a printing, a tag or a heading. */
function magicLine({ name, set, number }: HordeCard): string | undefined {
  const printing = set ? [` (${set}) ${number ?? ''}`.trimEnd(), ` (${set})`] : [];
  return [...printing, '']
    .map((ending) => oneLine(name) + ending)
    .find((line) => parseCardLine(`1 ${line}`).name === oneLine(name) && /\p{L}/u.test(name));
}

function headingOf(pile: string, isMagic: boolean): string {
  return isMagic && knownPile(pile) === pile ? capitalise(pile) : `// ${makePileHeading(pile)}`;
}
