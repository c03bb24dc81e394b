import { isLocked, isNightIn, litZones, type ZombicideScene } from '@shamble/engine';
import { areaLabels, printedPieces, standInNotice } from './board-scene.ts';
import { gamePieces } from './game-pieces.ts';
import type { BoardScene, Fixture, Overlay } from './scene.ts';
import { barricadeFixtures, doorFixtures } from './set-up-fixtures.ts';

/** The set-up's fixtures, drawn from a board whose doors and barricades are as they stand now. */
function fixturesOf(scene: ZombicideScene): Fixture[] {
  const { board } = scene.plan.scenario;
  const { tokens } = scene.table;
  const doors = tokens
    .filter((token) => token.kind === 'door')
    .map((token) => ({
      kind: board.doors[token.source]?.kind ?? 'door',
      color: board.doors[token.source]?.color,
      open: token.open || !token.inPlay,
      locked: isLocked(scene, token),
    }));
  const barricades = tokens
    .filter((token) => token.kind === 'barricade')
    .flatMap(({ source, state }) => {
      const listed = board.barricades[source];
      return listed && state !== 'broken' ? { ...listed, state } : [];
    });
  const fixtures = [
    ...doorFixtures(scene.geometry, doors),
    ...barricadeFixtures({ ...board, barricades }),
  ];
  return fixtures.map(({ path: _, ...fixture }) => fixture);
}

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
    geometry,
    standIn: standInNotice(board, plan.catalog, geometry),
    pieces: [
      ...gamePieces(scene),
      ...printedPieces(geometry).filter(({ zone }) => scene.zone(zone).cells.length > 0),
    ],
    fixtures: fixturesOf(scene),
    labels: areaLabels(board, plan.geometry).filter(
      ({ zone }) => scene.zone(zone).cells.length > 0,
    ),
    overlays: overlaysOf(scene),
  };
}
