import { deckFormats } from '@shamble/convert';
import type { CardSheetOptions } from '@shamble/render/print';

export const exportFormats = ['svg', 'png', 'pdf', ...deckFormats, 'tts'] as const;

export interface ExportOptions extends CardSheetOptions {
  to: (typeof exportFormats)[number];
  output?: string;
  force?: boolean;
  card?: string;
  width?: number;
  imageBase?: string;
}
