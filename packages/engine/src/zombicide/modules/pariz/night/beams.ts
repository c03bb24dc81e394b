import { isWeapon } from '@shamble/schema/internal';
import type { ZoneId } from '../../../board/index.ts';
import type { ZoneName } from '../../../model/protocol.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { CardId, Survivor } from '../../../model/table.ts';
import type { Bearing } from './bearings.ts';
import { isNightIn } from './clock.ts';

export interface Beam extends Bearing {
  readonly survivor: string;
  readonly card: CardId;
  /** It cannot be pointed again until the survivor has acted. */
  readonly fixed: boolean;
}

declare module '../../../model/table.ts' {
  interface Table {
    beams?: readonly Beam[];
  }
}

declare module '../../../model/protocol.ts' {
  interface Events {
    'light-changed': { survivor: string; on: boolean; toward: ZoneName | null };
  }
}

export const BEAMS = 'light-beams';
export const SOURCES = 'light-sources';

/** The Flashlights of the boxes that have no night are light sources too. */
export function lightsAmong(scene: Scene, cards: readonly CardId[]): CardId[] {
  return cards.filter((id) => scene.card(id)['light-source'] ?? id === 'flashlight');
}

/** Flashlights: the light sources that are no weapons, and so need not be in hand. */
export function flashlightsAmong(scene: Scene, cards: readonly CardId[]): CardId[] {
  return lightsAmong(scene, cards).filter((id) => !isWeapon(scene.card(id)));
}

export function beamOf({ table }: Scene, { id }: Survivor): Beam | undefined {
  return table.beams?.find(({ survivor }) => survivor === id);
}

export function keepBeam({ table }: Play, beam: Beam): void {
  const others = table.beams?.filter(({ survivor }) => survivor !== beam.survivor) ?? [];
  table.beams = [...others, beam];
}

/** Turns a light on, or points one that is on. */
export function shine(play: Play, beam: Beam, rule: string): void {
  keepBeam(play, beam);
  const toward = beam.toward === null ? null : play.nameOf(beam.toward);
  play.emit({ kind: 'light-changed', survivor: beam.survivor, on: true, toward, rule });
}

export function putOut(play: Play, beam: Beam): void {
  const { table } = play;
  const { survivor } = beam;
  table.beams = table.beams?.filter((each) => each.survivor !== survivor) ?? [];
  play.emit({ kind: 'light-changed', survivor, on: false, toward: null, rule: SOURCES });
}

function zonesOfBeam(scene: Scene, { survivor, toward }: Beam): ZoneId[] {
  const { zone: from } = scene.survivor(survivor);
  const reaches = scene.ways.sight(from).some(({ zone, range }) => zone === toward && range === 1);
  return toward !== null && reaches ? [from, toward] : [from];
}

/** The zones in which a beam drives off the night. */
export function litZones(scene: Scene): ZoneId[] {
  const { beams = [] } = scene.table;
  return beams.flatMap((beam) => zonesOfBeam(scene, beam)).filter((zone) => isNightIn(scene, zone));
}

/** Whether it is night in a zone, and no beam lights it. */
export function isUnlit(scene: Scene, zone: ZoneId): boolean {
  return isNightIn(scene, zone) && !litZones(scene).includes(zone);
}
