import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';

/**
 * The survivors explore. That may lay any tile anywhere and bring any objective, so no goal in the
 * catacombs is ever ruled out for want of a way; whether one is reached, play must show.
 */
export function exploring(logic: Logic): Fact {
  if (!logic.board.catacombs) return logic.never;
  return logic.define('exploring', undefined, () => {
    const inTheWay = logic.scene.table.tokens
      .filter((token) => token.kind === 'objective')
      .filter(({ inPlay }) => inPlay)
      .map((token) => logic.higher.emptying(logic, token));
    const explored = logic.step({ kind: 'explore', zones: [] }, logic.all(inTheWay));
    return [logic.playable(explored), logic.conceivably];
  });
}
