import type { Barricade } from '@shamble/schema';
import { itemAt } from '../../../kernel/piles.ts';
import { type Border, borderAt, type ZoneId, zoneAt } from '../../board/index.ts';
import type { Plan } from '../../model/plan.ts';
import type { Scene } from '../../model/scene.ts';
import { perSurroundings } from '../../model/surroundings.ts';
import { type TokenOf, tokenId } from '../../model/tokens.ts';

declare module '../../model/tokens.ts' {
  interface TokenStates {
    /** It is in play while a token stands there. A `site` can be built on; a `broken` one cannot. */
    barricade: { state: Barricade['state'] | 'broken'; startedBy: string | null };
  }
}

export type BarricadeToken = TokenOf<'barricade'>;

export function layBarricades({ scenario, geometry }: Plan): BarricadeToken[] {
  return scenario.board.barricades.map(({ id, at, state }, source) => ({
    kind: 'barricade',
    id: tokenId('barricade', source, id),
    source,
    zone: zoneAt(geometry, at),
    inPlay: state !== 'site',
    state,
    startedBy: null,
  }));
}

export function specOf({ plan }: Scene, token: BarricadeToken): Barricade {
  return itemAt(plan.scenario.board.barricades, token.source);
}

export function borderOf(scene: Scene, token: BarricadeToken): Border | undefined {
  const { at, side } = specOf(scene, token);
  return borderAt(scene.geometry, at, side);
}

function barricadesOf({ table }: Scene): BarricadeToken[] {
  return table.tokens.filter((token) => token.kind === 'barricade');
}

const NONE: readonly BarricadeToken[] = [];

const barricadesByZone = perSurroundings((scene) => {
  const byZone = new Map<ZoneId, readonly BarricadeToken[]>();
  for (const token of barricadesOf(scene)) {
    for (const zone of borderOf(scene, token)?.zones ?? []) {
      byZone.set(zone, [...(byZone.get(zone) ?? NONE), token]);
    }
  }
  return byZone;
});

/** The barricades and sites on the borders of a zone. Each belongs to the zones on both its sides. */
export function barricadesAround(scene: Scene, zone: ZoneId): readonly BarricadeToken[] {
  return barricadesByZone(scene).get(zone) ?? NONE;
}

/** One for a doorway, two for a mall's double door, and outdoors one for each cell of the way. */
function tokensToBlock(scene: Scene, { door, zones, gaps }: Border): number {
  if (door >= 0) return scene.plan.scenario.board.doors[door]?.kind === 'mall-double' ? 2 : 1;
  return zones.some((zone) => scene.zone(zone).indoors) ? 1 : gaps.length;
}

/** The borders that complete barricades close from end to end. */
export function barredBorders(scene: Scene): number[] {
  const lacking = new Map<number, number>();
  for (const token of barricadesOf(scene)) {
    const border = token.inPlay && token.state === 'complete' && borderOf(scene, token);
    if (!border) continue;
    const before = lacking.get(border.id) ?? tokensToBlock(scene, border);
    lacking.set(border.id, specOf(scene, token).wide ? 0 : before - 1);
  }
  return [...lacking].flatMap(([border, tokens]) => (tokens <= 0 ? [border] : []));
}
