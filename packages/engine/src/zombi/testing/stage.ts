import { catalogFor, type Pack, parseContent, type ZombiSetup, zombiSetup } from '@shamble/schema';
import { askBot, type Game } from '../../kernel/bot.ts';
import type { Answer, Play, State } from '../../kernel/contract.ts';
import { Engine } from '../../kernel/engine.ts';
import { Match } from '../../kernel/match.ts';
import { copiesOf } from '../../kernel/piles.ts';
import { compileZombi } from '../compile.ts';
import type { Decision, ZombiEvent, ZombiTypes } from '../types.ts';
import { playPiles, type Thing, type World } from '../world.ts';
import { putInPlay } from '../zones.ts';
import { HUMAN_CARDS, ZOMBIE_CARDS } from './cards.ts';

type PlayPile = (typeof playPiles)[number];

export interface Position {
  readonly settings?: Partial<ZombiSetup>;
  /** More cards for each side, as YAML maps. */
  readonly human?: readonly string[];
  readonly zombie?: readonly string[];
  /** Cards in play by seat: `card`, or `card on ref`. The Characters are `hero`, `hero#2`... */
  readonly inPlay?: Readonly<Record<number, readonly string[]>>;
  readonly damage?: Readonly<Record<string, number>>;
  readonly hands?: Readonly<Record<number, readonly string[]>>;
  /** The top of each pile. Below lie cards that can never be played, unless `bare` is set. */
  readonly draws?: Partial<Record<PlayPile, readonly string[]>>;
  readonly bare?: boolean;
}

const FILLERS = {
  search: 'junk',
  'human-actions': 'idle',
  resources: 'dust',
  'zombie-actions': 'lull',
};

export function gameFor({ settings, human = [], zombie = [] }: Position): Game<ZombiTypes> {
  const deck = (side: string, cards: string, more: readonly string[]): Pack['files'][number] => {
    const head = `format: 1\nkind: deck\nid: ${side}\ntitle: Test\ntype: zombi\nside: ${side}`;
    const text = `${head}\ncards:${cards}${more.map((card) => `  - ${card}\n`).join('')}`;
    return { path: `${side}.yaml`, content: parseContent(text) };
  };
  const header = { format: 1 as const, id: 'test', title: 'Test', uses: [] };
  const pack: Pack = {
    manifest: { ...header, kind: 'pack', modules: [] },
    files: [deck('human', HUMAN_CARDS, human), deck('zombie', ZOMBIE_CARDS, zombie)],
  };
  const setup = zombiSetup.parse({
    ...header,
    kind: 'setup',
    game: 'zombi',
    players: 1,
    ...settings,
  });
  return compileZombi(setup, catalogFor(new Map([['test', pack]]), ['test']));
}

function arrange(world: World, position: Position): void {
  world.things = world.things.filter(({ card }) => card !== 'trinket');
  for (const [seat, placings] of Object.entries(position.inPlay ?? {})) {
    for (const [card = '', on = null] of placings.map((placing) => placing.split(' on '))) {
      putInPlay(world, card, Number(seat), on);
    }
  }
  for (const thing of world.things) thing.damage = position.damage?.[thing.ref] ?? 0;
  for (const [seat, hand] of world.hands.entries()) hand.push(...(position.hands?.[seat] ?? []));
  for (const pile of playPiles) {
    const fillers = copiesOf(FILLERS[pile], position.bare ? 0 : 50);
    world.piles[pile] = [...fillers, ...(position.draws?.[pile] ?? []).toReversed()];
  }
}

/** A game from an arranged position, for tests. */
export class Staged {
  readonly game: Game<ZombiTypes>;
  readonly match: Match<ZombiTypes>;

  constructor(position: Position) {
    this.game = gameFor(position);
    const { rules } = this.game.engine;
    const run = (frame: ZombiTypes['frame'], play: Play<ZombiTypes>): void => {
      rules.run(frame, play);
      if (frame.kind === 'deal') arrange(play.world, position);
    };
    this.match = new Match(new Engine({ ...rules, run }), 'staged');
  }

  get state(): State<ZombiTypes> {
    return this.match.state;
  }

  get world(): World {
    return this.state.world;
  }

  thing(ref: string): Thing | undefined {
    return this.world.things.find((thing) => thing.ref === ref);
  }

  /** The refs of the cards on a card. */
  on(ref: string): string[] {
    return this.world.things.filter(({ on }) => on === ref).map((thing) => thing.ref);
  }

  events(kind: ZombiEvent['kind']): ZombiEvent[] {
    const stages = [this.match.opening, ...this.match.moves];
    return stages.flatMap(({ events }) => events).filter((event) => event.kind === kind);
  }

  do(...answers: ZombiTypes['answer'][]): this {
    for (const answer of answers) {
      const refusal = this.match.play(answer);
      if (refusal) throw new Error(`${JSON.stringify(answer)}: ${refusal.reason}`);
    }
    return this;
  }

  /** The rule that forbids an answer, if one does. */
  refusal(answer: Answer): string | undefined {
    return this.match.engine.check(this.state, answer)?.rule;
  }

  /** Passes, or discards, until such a decision is open or the game is over. */
  until(kind: Decision['kind'], round = 1): this {
    while (this.state.decision && (this.state.decision.kind !== kind || this.world.round < round)) {
      if (this.world.round > round + 1) throw new Error(`"${kind}" is never asked`);
      const { engine } = this.match;
      const usual = engine.presumed(this.state);
      this.do(...(usual ? [usual] : engine.options(this.state).slice(-1)));
    }
    return this;
  }

  botAnswer(): Answer {
    return askBot(this.match.engine, this.state, this.game.referenceBot('staged'));
  }
}

export const stage = (position: Position = {}): Staged => new Staged(position);

export const pass = { kind: 'pass' } as const;

export const play = (card: string, on?: string): ZombiTypes['answer'] => ({
  kind: 'play',
  card,
  ...(on && { on }),
});

export const attack = (by: string, target: string, weapon?: string): ZombiTypes['answer'] => ({
  kind: 'attack',
  by,
  target,
  ...(weapon && { weapon }),
});
