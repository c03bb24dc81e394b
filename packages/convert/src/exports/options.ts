import type { CardSheetOptions } from '@shamble/render/print';

export interface ExportOptions extends Omit<CardSheetOptions, 'addressOf' | 'pageSize'> {
  card?: string | undefined;
  width?: number | undefined;
  imageBase?: string | undefined;
}

/** What a form or a command line needs to offer an option. */
export type ExportOption = { label: string; help: string } & (
  | { type: 'choice'; choices: Readonly<Record<string, string>> }
  | { type: 'switch'; isOn: boolean }
  | { type: 'number'; unit: string; least: number; most: number }
  | { type: 'text'; unit: string }
);

/** Every option may be left out. */
export const exportOptions: Readonly<Record<keyof ExportOptions, ExportOption>> = {
  paper: {
    label: 'Paper',
    help: 'the paper, A4 by default',
    type: 'choice',
    choices: { a4: 'A4', letter: 'Letter' },
  },
  size: {
    label: 'Card size',
    help: "the size of cards, by default that of the game's own",
    type: 'choice',
    choices: { poker: 'Poker cards', mini: 'Mini cards' },
  },
  backs: {
    label: 'Backs',
    help: 'add pages of backs, for printing on both sides',
    type: 'switch',
    isOn: false,
  },
  bleed: { label: 'Bleed', help: 'run each card 3 mm past its edge', type: 'switch', isOn: false },
  cutMarks: { label: 'Cut marks', help: 'the marks to cut along', type: 'switch', isOn: true },
  card: { label: 'Only this card', help: 'draw only this card', type: 'text', unit: 'name' },
  width: {
    label: 'Width in pixels',
    help: 'the width of the picture',
    type: 'number',
    unit: 'pixels',
    least: 16,
    most: 16_000,
  },
  imageBase: {
    label: 'Where the pictures will be',
    help: 'the web address or the folder that will hold the pictures',
    type: 'text',
    unit: 'place',
  },
};
