import { hordeDeckFor } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import {
  catalogFor,
  contentsOf,
  filesOf,
  type HordeDeck,
  type HordeSetup,
  type Pack,
} from '@shamble/schema';
import { library } from '../../lib/games.ts';
import { packsWith, sitePacks } from '../library.ts';

export interface HordeData {
  /** The standard one comes first. Each has the place of its deck among `decks`. */
  readonly setups: readonly { setup: HordeSetup; deck: number }[];
  readonly decks: readonly HordeDeck[];
  /** Where an imported list finds the cards that it names. */
  readonly packs: readonly Pack[];
}

export function hordeData(): HordeData {
  const packs = sitePacks('zombie-horde');
  const decks = packs
    .flatMap((pack) => filesOf(pack, 'deck'))
    .flatMap(({ content }) => (content.type === 'horde' ? [content] : []));
  const setups = packs.flatMap((pack) =>
    filesOf(pack, 'setup').flatMap(({ content: setup }) => {
      if (setup.game !== 'zombie-horde') return [];
      const deck = hordeDeckFor(setup, catalogFor(library, setup.uses, pack.manifest.id));
      return { setup, deck: decks.indexOf(deck) };
    }),
  );
  // The tool's own switches make the other built-in set-ups.
  const builtIn = contentsOf([...builtInLibrary.values()], 'setup').map(({ id }) => id);
  return {
    setups: [
      ...setups.filter(({ setup }) => setup.id === 'standard').toReversed(),
      ...setups.filter(({ setup }) => !builtIn.includes(setup.id)),
    ],
    decks,
    packs: packsWith(['zombie-horde'], ['deck']),
  };
}
