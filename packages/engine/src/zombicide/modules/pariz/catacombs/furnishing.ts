import { NOWHERE } from '../../../board/index.ts';
import { arrive } from '../../../core/zombies/spawning.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { Token } from '../../../model/tokens.ts';
import type { CatacombCard } from './deck.ts';
import { faceOf, zoneOfSymbol } from './layout.ts';

const RULE = 'catacomb-deck';
/** The `source` of a token that no list of the board holds. */
export const UNLISTED = -1;

/** The top of the objective deck: the first one named that has never lain on the board. */
function nextObjective({ plan, table }: Scene): Token | undefined {
  const { objectives, catacombs } = plan.scenario.board;
  const unused = table.tokens.filter(
    ({ kind, zone, inPlay }) => kind === 'objective' && zone === NOWHERE && !inPlay,
  );
  return catacombs?.objectives.flatMap((name) =>
    unused.filter(({ source }) => {
      const { id, shuffle, door, car, switch: lever } = objectives[source] ?? {};
      return (name === id || name === shuffle) && !door && !lever && !car;
    }),
  )[0];
}

function put(play: Play, token: Token): void {
  const { tokens } = play.table;
  const index = tokens.findIndex(({ id }) => id === token.id);
  play.table.tokens = index < 0 ? [...tokens, token] : tokens.with(index, token);
  play.emit({ kind: 'token-placed', token: token.id, at: play.nameOf(token.zone), rule: RULE });
}

/** Puts what a catacomb card shows on the symbols of a newly laid tile. */
export function furnish(play: Play, tile: number, card: CatacombCard): void {
  const zoneOf = (symbol: number): number => zoneOfSymbol(play, tile, symbol);
  const { id: face } = faceOf(play, tile);
  const fresh = { source: UNLISTED, inPlay: true };

  const objective = nextObjective(play);
  if (card.objective && objective)
    put(play, { ...objective, zone: zoneOf(card.objective), inPlay: true });
  if (card.crate)
    put(play, { kind: 'crate', id: `crate.${face}`, zone: zoneOf(card.crate), ...fresh });
  for (const { at, zombie: type, count } of card.zombies) {
    play.schedule(arrive({ type, count, zone: zoneOf(at) }, RULE));
  }
  if (!card.spawn) return;
  const id = `spawn.${face}`;
  put(play, { kind: 'spawn', id, zone: zoneOf(card.spawn), awake: true, ...fresh });
  play.schedule({ kind: 'spawn-at-token', token: id });
}
