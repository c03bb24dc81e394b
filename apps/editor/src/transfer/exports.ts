import { type DeckFormat, deckFormats, exportDeck } from '@shamble/convert';
import { boardSvg, cardFaces, cardGridSvg } from '@shamble/render';
import type { CardSheetOptions, Printer } from '@shamble/render/print';
import type { Catalog, Deck, Mission, TileSet } from '@shamble/schema';

export interface Exported {
  readonly name: string;
  readonly data: string | Uint8Array;
  readonly warnings?: readonly string[];
}

export interface Export {
  readonly title: string;
  readonly detail: string;
  readonly make: (options: CardSheetOptions) => Promise<Exported>;
}

const CARDS_ACROSS = 5;
const GAP_IN_MM = 3;

const LISTS: Readonly<Record<DeckFormat, string>> = {
  text: 'Plain list',
  csv: 'Spreadsheet (CSV)',
  dvorak: 'Dvorak wiki',
  lackey: 'LackeyCCG',
  mush: 'MUSH code',
};

/** PDF and PNG need fonts and WebAssembly, which load only now. */
async function loadPrinter(): Promise<Printer> {
  const { createPrinter, fetchPrintFiles } = await import('@shamble/render/print');
  return createPrinter(await fetchPrintFiles());
}

function pictures(id: string, what: string, draw: () => string): Export[] {
  return [
    {
      title: `${what} as PNG`,
      detail: 'A picture to post.',
      make: async () => ({ name: `${id}.png`, data: (await loadPrinter()).png(draw()) }),
    },
    {
      title: `${what} as SVG`,
      detail: 'Sharp at any size.',
      make: async () => ({ name: `${id}.svg`, data: draw() }),
    },
  ];
}

export function missionExports(mission: Mission, catalog: Catalog): Export[] {
  const sheet: Export = {
    title: 'Mission sheet',
    detail: 'A PDF with the story, map, set-up and rules.',
    async make({ paper }) {
      const { bytes, warnings } = await (await loadPrinter()).missionSheet(mission, catalog, {
        paper,
      });
      return { name: `${mission.id}.pdf`, data: bytes, warnings };
    },
  };
  return [sheet, ...pictures(mission.id, 'Board', () => boardSvg(mission, catalog))];
}

export function tileExports(tiles: TileSet): Export[] {
  const sheets: Export = {
    title: 'Tile sheets',
    detail: 'A PDF at true size, in halves to cut and join.',
    async make({ paper }) {
      const { bytes, warnings } = await (await loadPrinter()).tileSheets(tiles, { paper });
      return { name: `${tiles.id}.pdf`, data: bytes, warnings };
    },
  };
  return [sheets];
}

export function deckExports(deck: Deck, catalog: Catalog): Export[] {
  const sheets: Export = {
    title: 'Card sheets',
    detail: 'A PDF at true size, to print and cut.',
    async make(options) {
      const { bytes, warnings } = await (await loadPrinter()).cardSheets(deck, catalog, options);
      return { name: `${deck.id}.pdf`, data: bytes, warnings };
    },
  };
  const draw = (): string => {
    const faces = cardFaces(deck, catalog);
    return cardGridSvg(faces, { columns: Math.min(CARDS_ACROSS, faces.length), gap: GAP_IN_MM });
  };
  const lists = deckFormats.map(
    (format): Export => ({
      title: LISTS[format],
      detail: 'The cards, for another tool.',
      async make() {
        const { text, extension, notes } = exportDeck(deck, catalog, format);
        return { name: `${deck.id}.${extension.replace(/^\./, '')}`, data: text, warnings: notes };
      },
    }),
  );
  return [sheets, ...pictures(deck.id, 'Cards', draw), ...lists];
}
