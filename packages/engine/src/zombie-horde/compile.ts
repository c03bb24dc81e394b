import {
  type Catalog,
  decksInPlay,
  type HordeDeck,
  type HordeSetup,
  type Seating,
} from '@shamble/schema';
import type { Game } from '../kernel/bot.ts';
import type { Play, Rules } from '../kernel/contract.ts';
import { Engine } from '../kernel/engine.ts';
import { ContentError } from '../kernel/errors.ts';
import { applyAnswer } from './answers.ts';
import { cardsOf, unenforcedIn } from './cards.ts';
import { SurvivorModel } from './model.ts';
import { optionsFor } from './options.ts';
import { explain } from './refusals.ts';
import { settle } from './settle.ts';
import { runFrame } from './turns.ts';
import type { HordePlan, HordePlay, HordeTypes } from './types.ts';
import { viewOf } from './view.ts';
import { audit, cloneWorld, createWorld, redeal, stackPile } from './world.ts';

const MAX_PLAYERS = 10;

function hordeRules(table: HordePlan): Rules<HordeTypes> {
  const { setup, cards } = table;
  const sceneOf = (play: Play<HordeTypes>): HordePlay => ({
    setup,
    cards,
    play,
    world: play.world,
  });
  return {
    game: 'zombie-horde',
    version: 2,
    seats: setup.players,
    content: table,
    unenforced: unenforcedIn(cards),
    opening: [{ kind: 'prepare' }, { kind: 'survivor-turn' }],
    createWorld: (chance) => createWorld(table, chance),
    stackPile: (world, pile, wanted) => stackPile(table, world, pile, wanted),
    run(frame, play) {
      const scene = sceneOf(play);
      runFrame(frame, scene);
      settle(scene);
    },
    options: (world, decision) => optionsFor(table, world, decision),
    explain: (world, decision, answer) => explain(table, world, decision, answer),
    resolve: (decision, answer, play) => applyAnswer(sceneOf(play), decision, answer),
    alwaysAsks: () => true,
    clone: cloneWorld,
    view: (world, viewer) => viewOf(table, world, viewer),
    redact: (event, viewer) =>
      event.kind === 'role-dealt' && event.player !== viewer ? undefined : event,
    redeal: (world, viewer, chance) => redeal(table, world, viewer, chance),
    round: (world) => world.round,
    audit: (world) => audit(table, world),
  };
}

/** The deck that a set-up plays unless it is handed another. */
export function hordeDeckFor({ deck: id }: HordeSetup, catalog: Catalog): HordeDeck {
  const deck = decksInPlay(catalog, 'horde', id === undefined ? undefined : [id]).at(-1);
  if (deck) return deck;
  const named = id === undefined ? '' : ` called \`${id}\``;
  throw new ContentError(
    `The packs in use have no Horde deck${named}. Ours is in \`zombie-horde\``,
  );
}

/** A game of Zombie Horde, against the set-up's deck or one of the players' own. */
export function compileHorde(
  setup: HordeSetup,
  catalog: Catalog,
  { players = setup.players }: Seating = {},
  deck: HordeDeck = hordeDeckFor(setup, catalog),
): Game<HordeTypes> {
  const least = setup.modes.includes('secret-lich') ? 2 : 1;
  if (players < least || players > MAX_PLAYERS) {
    throw new ContentError(
      `${setup.title} is for ${least} to ${MAX_PLAYERS} players, not ${players}`,
    );
  }
  const cards = cardsOf(deck);
  if (cards.every(({ copies }) => copies === 0)) {
    throw new ContentError(`The Horde has no library: the main pile of ${deck.title} is empty`);
  }
  return {
    engine: new Engine(hordeRules({ setup: { ...setup, players }, cards })),
    referenceBot: (seed) => new SurvivorModel(setup, seed),
  };
}
