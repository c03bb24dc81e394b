import { ADVISED_DICE, type Catalog, type DiceSetup, type Seating } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import type { Game } from '../kernel/bot.ts';
import type { Rules } from '../kernel/contract.ts';
import { Engine } from '../kernel/engine.ts';
import { ContentError } from '../kernel/errors.ts';
import { diceBot } from './bot.ts';
import { explain, optionsFor } from './options.ts';
import { pass, rescue, roll, seekRescue } from './rolling.ts';
import { activePlayer, type DicePlay, endTurn, startTurn } from './turns.ts';
import type { DiceFrame, DiceTypes, DiceWorld } from './types.ts';

function announceDeal(play: DicePlay): void {
  const each = activePlayer(play.world).mob;
  play.emit({ kind: 'dealt', rule: 'dealing', each, qZone: play.world.qZone });
  if (each < ADVISED_DICE) play.emit({ kind: 'few-dice', rule: 'dealing', each });
}

function run(frame: DiceFrame, play: DicePlay): void {
  const { active: seat, wandering } = play.world;
  switch (frame.kind) {
    case 'deal':
      announceDeal(play);
      break;
    case 'start-turn':
      startTurn(play);
      break;
    case 'roll':
      play.ask({ kind: 'roll', seat });
      break;
    case 'pass':
      if (wandering > 0) play.ask({ kind: 'pass', seat });
      break;
    case 'seek-rescue':
      seekRescue(play, frame.helpers);
      break;
    case 'end-turn':
      endTurn(play);
  }
}

function audit(world: DiceWorld, dice: number): string[] {
  const held = world.players.flatMap(({ mob, graveyard }) => [mob, graveyard]);
  const piles = [world.qZone, world.wandering, world.outOfPlay, ...held];
  const total = sum(piles);
  if (piles.some((pile) => pile < 0)) return ['a pile holds fewer than no dice'];
  return total === dice ? [] : [`there are ${total} dice, not ${dice}`];
}

function diceRules(setup: DiceSetup): Rules<DiceTypes> {
  const { players, dice } = setup;
  return {
    game: 'when-zombies-attack',
    version: 1,
    seats: players,
    content: setup,
    unenforced: [],
    opening: [{ kind: 'deal' }, { kind: 'start-turn' }],
    createWorld(chance) {
      const first = chance.below('first-player', players);
      return {
        players: Array.from({ length: players }, () => ({
          status: 'running',
          mob: Math.floor(dice / players),
          graveyard: 0,
          turnsLeft: null,
        })),
        qZone: dice % players,
        wandering: 0,
        outOfPlay: 0,
        lastRoll: [],
        first,
        active: first,
        round: 1,
        winner: null,
      };
    },
    stackPile(world, pile, [seat]) {
      if (pile !== 'first-player' || typeof seat !== 'number' || !world.players[seat]) {
        throw new ContentError(`\`draws\` takes only \`first-player\`, from 0 to ${players - 1}`);
      }
      world.first = seat;
      world.active = seat;
    },
    run,
    options: (world, decision) => optionsFor(setup, world, decision),
    explain: (world, decision, answer) => explain(setup, world, decision, answer),
    resolve(decision, answer, play) {
      if (answer.kind === 'roll') roll(play, setup, answer.dice);
      else if (answer.kind === 'pass') pass(play, answer.dice, answer.to);
      else if (answer.kind === 'rescue') rescue(play, decision.seat);
      else if (decision.kind === 'rescue') seekRescue(play, decision.later);
    },
    alwaysAsks: ({ kind }) => kind === 'roll',
    clone: (world) => ({ ...world, players: world.players.map((player) => ({ ...player })) }),
    view: (world) => world,
    redeal: () => undefined,
    round: (world) => world.round,
    audit: (world) => audit(world, dice),
  };
}

/** A game of When Zombies Attack! It has no cards, so it takes nothing from the catalog. */
export function compileDice(
  setup: DiceSetup,
  _catalog: Catalog,
  { players = setup.players }: Seating = {},
): Game<DiceTypes> {
  if (players > setup.dice) {
    throw new ContentError(`${players} players need a die each, but \`dice\` is ${setup.dice}`);
  }
  return { engine: new Engine(diceRules({ ...setup, players })), referenceBot: () => diceBot };
}
