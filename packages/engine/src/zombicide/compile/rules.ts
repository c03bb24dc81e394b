import { decksInPlay, findTile, isEnforced, MAIN_PILE } from '@shamble/schema';
import { featureDeckTypes, reservesOf } from '@shamble/schema/internal';
import type { Play as KernelPlay, Rules } from '../../kernel/contract.ts';
import { ContentError } from '../../kernel/errors.ts';
import { withLatest } from '../../kernel/latest.ts';
import { stackOnTop } from '../../kernel/piles.ts';
import { audit } from '../core/audit.ts';
import { createWorld } from '../core/set-up.ts';
import type { Question } from '../model/module.ts';
import type { Plan } from '../model/plan.ts';
import type { Decision, ZombicideTypes } from '../model/protocol.ts';
import { Play, Scene, type Setting } from '../model/scene.ts';
import { cloneWorld, type Table, type World } from '../model/table.ts';
import { landmarks } from './landmarks.ts';

const RULES_VERSION = 2;

/** What play depends on. */
function contentOf({ scenario, catalog, geometry, equipment, spawnCards, figures }: Plan): unknown {
  const { cards, skills, survivors, zombies, modules } = catalog;
  const definitions = [cards, skills, survivors, zombies, figures].map((map) => [...map]);
  const otherDecks = featureDeckTypes.flatMap((type) => decksInPlay(catalog, type));
  const otherCards = otherDecks.map((deck) => deck.cards);
  const waiting = reservesOf(scenario.board)[0]?.tiles.map((id) => findTile(catalog, id));
  const trees = catalog.packs.flatMap(({ manifest }) => manifest.box?.trees ?? []);
  const pieces = [geometry.tiles, equipment, spawnCards, otherCards, waiting, trees];
  return [scenario, [...modules], pieces, definitions];
}

function stackPile(
  { plan, hooks }: Setting,
  world: World,
  pile: string,
  cards: readonly (string | number)[],
): void {
  const { secrets } = world;
  const name = pile === 'equipment' ? MAIN_PILE : pile;
  const equipment = secrets.piles[name];
  if (pile === 'spawn') {
    const deck = [...secrets.spawnDeck];
    stackOnTop(deck, cards, (card) => plan.spawnCards[card]?.number);
    secrets.spawnDeck = deck;
  } else if (equipment) {
    const deck = [...equipment];
    stackOnTop(deck, cards, (card) => card);
    secrets.piles = { ...secrets.piles, [name]: deck };
  } else if (!hooks.modules.some((module) => module.stackPile?.(world, pile, cards))) {
    throw new ContentError(`\`draws\` names the pile \`${pile}\`, which this game does not have`);
  }
}

/** A table that is read at every step of play, for which an object is quicker than a map. */
function byKind<Handler>(
  handlers: ReadonlyMap<string, Handler>,
): Record<string, Handler | undefined> {
  return Object.assign(Object.create(null), Object.fromEntries(handlers));
}

/** Fits a compiled Zombicide game to the kernel's contract. */
export function rulesOf(setting: Setting): Rules<ZombicideTypes> {
  const { plan, hooks } = setting;
  const questions = byKind(hooks.questions);
  const frames = byKind(hooks.frames);
  const questionFor = ({ kind }: Decision): Question => {
    const question = questions[kind];
    if (!question) throw new Error(`No module asks "${kind}"`);
    return question;
  };
  const playOf = withLatest((kernel: KernelPlay<ZombicideTypes>) => new Play(setting, kernel));
  const sceneOf = withLatest((table: Table) => new Scene(setting, table));
  return {
    game: 'zombicide',
    version: RULES_VERSION,
    seats: plan.players,
    // Not a getter, with which V8 would keep this object as a hash table and slow every step.
    content: contentOf(plan),
    unenforced: plan.scenario['special-rules']
      .filter((rule) => !isEnforced(rule))
      .map(({ title }) => title),
    opening: [...hooks.setUpSteps, { kind: 'play-round' }],

    createWorld(chance) {
      const world = createWorld(plan, chance);
      for (const module of hooks.modules) module.setUp?.(world, chance);
      return world;
    },
    stackPile: (world, pile, cards) => stackPile(setting, world, pile, cards),
    run(frame, play) {
      const run = frames[frame.kind];
      if (!run) throw new ContentError(`No pack in use has the rules for "${frame.kind}"`);
      run(frame, playOf(play));
    },

    options: ({ table }, decision) => questionFor(decision).options(decision, sceneOf(table)),
    optionsOfKind: ({ table }, decision, kind) =>
      questionFor(decision).optionsOfKind?.(kind, sceneOf(table)),
    explain({ table }, decision, answer) {
      const { otherwise } = questionFor(decision);
      return typeof otherwise === 'function'
        ? otherwise(answer, decision, sceneOf(table))
        : otherwise;
    },
    resolve: (decision, answer, play) =>
      questionFor(decision).resolve(answer, decision, playOf(play)),
    alwaysAsks: (decision) => decision.kind === 'turn' && decision.actions > 0,
    presumed({ table }, decision) {
      const question = questionFor(decision);
      const scene = sceneOf(table);
      return question.presumesFirst?.(decision, scene)
        ? question.options(decision, scene)[0]
        : undefined;
    },
    isWasteful: ({ table }, decision, answer) =>
      questionFor(decision).isWasteful?.(answer, decision, sceneOf(table)) ?? false,

    landmarks,
    clone: cloneWorld,
    // The game is co-operative: every player sees the same.
    view: ({ table }) => table,
    redeal(world, _viewer, chance) {
      const { secrets } = world;
      const piles = Object.entries(secrets.piles);
      secrets.piles = Object.fromEntries(
        piles.map(([pile, cards]) => [pile, chance.shuffled(pile, cards.toSorted())]),
      );
      secrets.spawnDeck = chance.shuffled(
        'spawn',
        secrets.spawnDeck.toSorted((a, b) => a - b),
      );
      secrets.spawnPiles = Object.fromEntries(
        Object.entries(secrets.spawnPiles).map(([pile, { left, all }]) => [
          pile,
          {
            all,
            left: chance.shuffled(
              pile,
              left.toSorted((a, b) => a - b),
            ),
          },
        ]),
      );
      for (const module of hooks.modules) module.redeal?.(world, chance);
    },

    round: ({ table }) => table.round,
    audit(world) {
      const scene = sceneOf(world.table);
      return [
        ...audit(scene, world),
        ...hooks.modules.flatMap((module) => module.audit?.(scene, world) ?? []),
      ];
    },
  };
}
