import { type Board, listOf, type Place, type Tokens } from '@shamble/schema';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { isTokenNamed } from '../../core/tokens.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { zonesOf } from '../../mission/selection/zones.ts';
import type { Token } from '../../model/tokens.ts';
import type { Logic } from './logic.ts';

function isFixedName({ scene, board, outline }: Logic, name: string): boolean {
  if (name === 'start' || name === 'anywhere') return true;
  if (name === 'exit') return !outline.has('set-exit');
  if (board.areas.some(({ id }) => id === name)) return true;
  const tokens = scene.table.tokens.filter((token) => isTokenNamed(board, token, name));
  if (tokens.length === 0) {
    const isSurvivor = scene.table.survivors.some(({ id }) => id === name);
    return !isSurvivor && scene.zoneAt(name) !== NOWHERE;
  }
  return tokens.every((token) => {
    const isFixture = token.kind === 'switch' || token.kind === 'door';
    const isMarker = token.kind === 'token' && !board.tokens[token.source]?.carry;
    return (
      (isFixture || isMarker) &&
      !outline.sites('place').some(({ argument }) => mayPick(board, argument.tokens, token)) &&
      !outline.sites('remove').some(({ argument }) => mayPick(board, argument, token))
    );
  });
}

/** Whether a place means the same zones for the whole game. */
export function isFixed(logic: Logic, place: Place): boolean {
  if (logic.board.catacombs) return false;
  const names = isQuery(place) ? [...listOf(place.within), ...listOf(place.except)] : listOf(place);
  return names.every((name) => isFixedName(logic, name));
}

/** The zones that a place means just now. */
export function zonesNow(logic: Logic, place: Place): ZoneId[] {
  if (!isFixed(logic, place)) logic.observe((scene) => zonesOf(scene, place).join());
  return zonesOf(logic.scene, place);
}

/** Whether a place could ever mean a zone of this region. */
export function mayTouch(logic: Logic, place: Place, region: number): boolean {
  if (!isFixed(logic, place)) return true;
  return zonesOf(logic.scene, place).some((zone) => logic.regions.of(zone) === region);
}

/** Whether a selector could ever pick a token. */
export function mayPick(board: Board, tokens: Tokens, token: Token): boolean {
  const { named = 'all', kind = token.kind } = isQuery(tokens) ? tokens : { named: tokens };
  return (
    kind === token.kind &&
    listOf(named).some((name) => name === 'event.token' || isTokenNamed(board, token, name))
  );
}
