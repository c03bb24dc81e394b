import { isNightIn, litZones, type ZombicideScene } from '@shamble/engine';
import { ENGLISH } from '../languages/index.ts';
import { fixturesOf } from './fixtures.ts';
import { noisePieces, peopleOf, stacked, tokenPieces, zombiePieces } from './pieces.ts';
import type { BoardScene, Overlay } from './scene.ts';
import { areaLabels, printedPieces, standInNotice, tileLooks } from './tile-marks.ts';

function overlaysOf(scene: ZombicideScene): Overlay[] {
  const { turn } = scene.table;
  const acting = turn && scene.survivor(turn.survivor);
  const onBoard = scene.geometry.zones.filter(({ cells }) => cells.length > 0).map(({ id }) => id);
  const overlays: Overlay[] = [
    { kind: 'night', zones: onBoard.filter((zone) => isNightIn(scene, zone)), name: 'Night' },
    { kind: 'light', zones: [...new Set(litZones(scene))], name: 'Lit by a beam' },
    {
      kind: 'highlight',
      zones: acting?.status === 'standing' ? [acting.zone] : [],
      name: `${acting?.name}'s turn`,
    },
  ];
  return overlays.filter(({ zones }) => zones.length > 0);
}

/** A Zombicide table as it stands, for `sceneSvg`. It shows nothing that lies face down. */
export function gameScene(scene: ZombicideScene): BoardScene {
  const { plan, geometry, table } = scene;
  const { board } = plan.scenario;
  return {
    title: table.round === 0 ? 'The board at set-up' : `The board in round ${table.round}`,
    language: ENGLISH,
    geometry,
    tiles: tileLooks(geometry, plan.catalog, ENGLISH),
    standIn: standInNotice(board, plan.catalog, geometry, ENGLISH),
    pieces: [
      ...stacked([
        ...tokenPieces(scene, ENGLISH),
        ...peopleOf(table.survivors, ENGLISH),
        ...zombiePieces(scene, ENGLISH),
        ...noisePieces(scene, ENGLISH),
      ]),
      ...printedPieces(geometry, ENGLISH),
    ].filter(({ zone }) => scene.zone(zone).cells.length > 0),
    fixtures: fixturesOf(scene, ENGLISH).map(({ path: _, ...fixture }) => fixture),
    labels: areaLabels(board, plan.geometry).filter(
      ({ zone }) => scene.zone(zone).cells.length > 0,
    ),
    overlays: overlaysOf(scene),
  };
}
