import { compileGame, fingerprint, playOut, randomBot } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf } from '@shamble/schema';

/** A pack for each of the five games. */
export const PACKS = ['when-zombies-attack', 'zombi', 'zombie-horde', 'toxic-city-mall', 'pariz'];

/** Plays the pack's first mission or set-up with each bot, and says where the games ended. */
export function playSeeded(id: string, seed: string): { decisions: number; hash: string }[] {
  const pack = builtInLibrary.get(id);
  const [file] = pack ? [...filesOf(pack, 'mission'), ...filesOf(pack, 'setup')] : [];
  if (!file) throw new Error(`The pack ${id} has nothing to play`);
  const { content } = file;
  const game = compileGame(content, catalogFor(builtInLibrary, content.uses, id));
  return [randomBot(seed), game.referenceBot(seed)].map((bot) => {
    const state = game.engine.start(seed);
    const decisions = playOut(game.engine, state, bot, { roundCap: 12 });
    return { decisions, hash: fingerprint(state) };
  });
}
