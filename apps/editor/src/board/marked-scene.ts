import { computed } from '@preact/signals';
import { NOWHERE, zoneAt, zoneOfCell, zonesInSight } from '@shamble/engine';
import type { BoardScene, Overlay } from '@shamble/render';
import type { Path } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import { source } from '../document/analysis.ts';
import { selection } from '../document/editing.ts';
import { problems } from '../document/full-checks.ts';
import { entryAround } from '../edits/things.ts';
import { board } from './board-state.ts';
import { lookout } from './gestures.ts';
import { sightTool, tool } from './tools.ts';

function linesOfSight({ geometry, fixtures }: BoardScene): Overlay[] {
  const zone =
    tool.value === sightTool && lookout.value ? zoneOfCell(geometry, lookout.value) : NOWHERE;
  if (zone === NOWHERE) return [];
  const seen = zonesInSight(geometry, zone, ({ door }) => fixtures[door]?.open ?? true);
  return [
    { kind: 'light', zones: [...seen.keys()], name: 'In sight' },
    { kind: 'highlight', zones: [zone] },
  ];
}

/** The zones of cells that rules name, which have no thing on the board to mark. */
function namedZones(
  kind: Overlay['kind'],
  { geometry }: BoardScene,
  paths: readonly Path[],
): Overlay[] {
  const zones = paths
    .filter((path) => !entryAround(path))
    .map((path) => valueAt(source.value?.data, path))
    .flatMap((value) => (typeof value === 'string' ? zoneAt(geometry, value) : []))
    .filter((zone) => zone !== NOWHERE);
  return zones.length > 0 ? [{ kind, zones }] : [];
}

/** The board with the selection, the problems and the overlays on it. */
export const markedScene = computed((): BoardScene | undefined => {
  const { latest, stale } = board.value;
  if (!latest || stale) return latest?.scene;
  const { scene } = latest;
  const selected = [selection.value.path];
  const faulty = problems.value.flatMap(({ path, severity }) =>
    path && severity !== 'info' ? [path] : [],
  );
  const overlays = [
    ...namedZones('problem', scene, faulty),
    ...namedZones('highlight', scene, selected),
    ...linesOfSight(scene),
  ];
  return { ...scene, selected, problems: faulty, overlays };
});
