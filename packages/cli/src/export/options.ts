import { deckFormats } from '@shamble/convert';
import type { CardSheetOptions } from '@shamble/render/print';

export const targets = ['svg', 'png', 'pdf', ...deckFormats, 'tts'] as const;

export interface ExportOptions extends CardSheetOptions {
  to: (typeof targets)[number];
  output?: string;
  force?: boolean;
  card?: string;
  width?: number;
  imageBase?: string;
}
