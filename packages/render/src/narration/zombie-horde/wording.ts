import type { HordeZone } from '@shamble/engine';

export type NameOf = (seat: number) => string;

export const zones: Record<HordeZone, string> = {
  library: "the Horde's library",
  hand: "the Horde's hand",
  graveyard: 'the graveyard',
  exile: 'exile',
  battlefield: 'the battlefield',
};

/** Names with repeats folded together, as in "3 × Shambler, Crawler". */
export function tally(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const copies = names.filter((other) => other === name).length;
    return copies > 1 ? `${copies} × ${name}` : name;
  });
}
