import {
  type Game,
  isZombicide,
  type State,
  type ZombicideScene,
  type ZombicideTypes,
} from '@shamble/engine';

/** The board in one of a game's own states, if the game has a board. */
export function sceneAt(game: Game, state: State): ZombicideScene | undefined {
  if (!isZombicide(game)) return undefined;
  return game.sceneOf(game.engine.view(state as State<ZombicideTypes>, 'onlooker'));
}
