import type { DangerLevel } from '@shamble/schema';

export const INK = '#1f1c1a';
export const FADED_INK = '#5c554f';
export const PAPER = '#fffdf8';
const WHITE = '#ffffff';

/** Frames. All are dark enough for white text. */
export const FRAMES = {
  rust: '#8f2f1f',
  steel: '#2b4d6b',
  moss: '#3d5a2b',
  ochre: '#7d5715',
  plum: '#57345f',
  teal: '#1d5a5a',
  slate: '#3a3f45',
};

export const LEVEL_COLORS: Record<DangerLevel, string> = {
  blue: '#8fbdf0',
  yellow: '#f4d64e',
  orange: '#f5a04a',
  red: '#ee7668',
};

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

/** A share of the colour, on white. */
export function tint(color: string, share: number): string {
  const mixed = channelsOf(color).map((channel) => Math.round(255 - (255 - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** White, or ink on a colour too light for it. */
export function legibleOn(color: string): string {
  const [red = 0, green = 0, blue = 0] = channelsOf(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? INK : WHITE;
}
