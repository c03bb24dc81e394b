import {
  type Catalog,
  decksInPlay,
  isZombiCardEnforced,
  type Seating,
  ZOMBI_MAX_HUMANS,
  type ZombiSetup,
  zombiCardsOf,
  zombiDeckProblems,
} from '@shamble/schema';
import type { Game } from '../kernel/bot.ts';
import type { Play, Rules } from '../kernel/contract.ts';
import { Engine } from '../kernel/engine.ts';
import { ContentError } from '../kernel/errors.ts';
import { stackOnTop } from '../kernel/piles.ts';
import { audit } from './audit.ts';
import { referenceBot } from './bot/reference-bot.ts';
import type { Kit } from './cards.ts';
import { createWorld } from './deal.ts';
import { redact, redeal, viewOf } from './hidden.ts';
import { optionsFor } from './options.ts';
import type { Asked } from './playable.ts';
import { explain } from './refusals.ts';
import { resolve } from './resolve.ts';
import { ZombiScene } from './scene.ts';
import { runFrame } from './turn.ts';
import type { Decision, Step, ZombiTypes } from './types.ts';
import { cloneWorld, piles, type World } from './world.ts';
import { handOf } from './zones.ts';

function kitFor(setup: ZombiSetup, catalog: Catalog): Kit {
  if (!Number.isInteger(setup.players) || setup.players < 1 || setup.players > ZOMBI_MAX_HUMANS) {
    throw new ContentError(`Zombi is for 1 to ${ZOMBI_MAX_HUMANS} humans, not ${setup.players}`);
  }
  const decks = decksInPlay(catalog, 'zombi', setup.decks);
  const unknown = setup.decks?.find((id) => !decks.some((deck) => deck.id === id));
  if (unknown) throw new ContentError(`No pack in use has a Zombi deck \`${unknown}\``);
  if (decks.length === 0)
    throw new ContentError('No pack in use has Zombi decks: add `uses: [zombi]`');
  const error = zombiDeckProblems(decks, setup).find(({ severity }) => severity === 'error');
  if (error) throw new ContentError(`In the deck \`${error.deck}\`, ${error.message}`);
  return { setup, cards: zombiCardsOf(decks) };
}

function rulesFor(kit: Kit): Rules<ZombiTypes> {
  const { setup } = kit;
  const cards = [...kit.cards.values()];
  const stepOf = (play: Play<ZombiTypes>): Step => ({
    play,
    world: play.world,
    scene: new ZombiScene(kit, play.world),
  });
  const askedAt = (world: World, decision: Decision): Asked => ({
    scene: new ZombiScene(kit, world),
    decision,
    hand: handOf(world, decision.seat),
  });
  return {
    game: 'zombi',
    version: 2,
    seats: setup.players + 1,
    content: { setup, cards },
    unenforced: cards.filter((card) => !isZombiCardEnforced(card)).map(({ name }) => name),
    opening: [{ kind: 'deal' }, { kind: 'round' }],

    createWorld: (chance) => createWorld(kit, setup.players, chance),
    stackPile(world, name, wanted) {
      const pile = piles.find((known) => known === name);
      if (!pile) throw new ContentError(`Zombi has no pile \`${name}\`, only ${piles.join(', ')}`);
      stackOnTop(world.piles[pile], wanted, (id) => id);
    },
    run: (frame, play) => runFrame(frame, stepOf(play)),

    options: (world, decision) => optionsFor(askedAt(world, decision)),
    explain: (world, decision, answer) => explain(askedAt(world, decision), answer),
    resolve: (decision, answer, play) => resolve(stepOf(play), decision, answer),
    alwaysAsks: (decision) => decision.kind === 'act' && decision.opening,
    presumed: (_, decision) =>
      decision.kind === 'draw' ? { kind: 'draw', cards: decision.piles.length } : undefined,

    clone: cloneWorld,
    view: viewOf,
    redact,
    redeal: (world, viewer, chance) => redeal(kit, world, viewer, chance),
    round: (world) => world.round,
    audit: (world) => [...audit(kit, world)],
  };
}

/** `seating.players` is the number of humans. The outcome is the humans'. */
export function compileZombi(
  setup: ZombiSetup,
  catalog: Catalog,
  seating: Seating = {},
): Game<ZombiTypes> {
  const kit = kitFor({ ...setup, players: seating.players ?? setup.players }, catalog);
  return { engine: new Engine(rulesFor(kit)), referenceBot: (seed) => referenceBot(kit, seed) };
}
