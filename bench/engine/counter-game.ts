import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installPeer } from '../lib/peer.ts';

/** The few parts of boardgame.io that are used. It is installed on demand, so its types are not at hand. */
interface Internals {
  InitializeGame(config: { game: unknown; numPlayers: number }): PeerState;
  CreateGameReducer(config: { game: unknown }): (state: PeerState, action: unknown) => PeerState;
}

interface PeerState {
  G: { counter: number };
  ctx: { currentPlayer: string; gameover?: unknown };
}

const MOVES_PER_GAME = 100;

const game = {
  setup: (): PeerState['G'] => ({ counter: 0 }),
  moves: {
    count({ G }: PeerState): void {
      G.counter++;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }: PeerState): true | undefined => (G.counter === MOVES_PER_GAME ? true : undefined),
};

/** Two players take turns to add one to a counter. The function plays a game and returns its moves. */
export async function counterGame(): Promise<() => number> {
  const folder = await installPeer('boardgame.io', '0.50.2');
  // Otherwise it checks at each move that the state can be serialised, at half the speed.
  process.env.NODE_ENV = 'production';
  const peer: Internals = createRequire(import.meta.url)(join(folder, 'internal'));
  const reducer = peer.CreateGameReducer({ game });
  return () => {
    let state = peer.InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < MOVES_PER_GAME; move++) {
      const payload = { type: 'count', args: [], playerID: state.ctx.currentPlayer };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    if (!state.ctx.gameover) throw new Error('boardgame.io refused a move.');
    return state.G.counter;
  };
}
