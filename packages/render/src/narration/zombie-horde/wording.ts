import type { HordeZone } from '@shamble/engine';

export const zones: Record<HordeZone, string> = {
  library: "the Horde's library",
  hand: "the Horde's hand",
  graveyard: 'the graveyard',
  exile: 'exile',
  battlefield: 'the battlefield',
};
