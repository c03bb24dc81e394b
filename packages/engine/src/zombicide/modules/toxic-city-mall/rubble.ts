import { type ZoneId, zoneAt } from '../../board/index.ts';
import { nothing } from '../../model/changes.ts';
import type { Feature } from '../../model/module.ts';
import { type Module, type ModuleMaker, refusal } from '../../model/module.ts';
import type { Scene } from '../../model/scene.ts';
import { Network, UNREACHABLE } from '../../model/ways.ts';

const CUT_OFF = refusal('rubble', 'No zombies spawn where rubble covers a zone or cuts it off.');

function leadsToSurvivor({ table }: Scene, network: Network, from: ZoneId): boolean {
  return table.survivors.some(
    ({ status, zone }) =>
      (status === 'standing' || status === 'down') && network.distance(from, zone) !== UNREACHABLE,
  );
}

const modules: ModuleMaker = ({ scenario, geometry }) => {
  const buried = scenario.board.rubble.map((cell) => zoneAt(geometry, cell));
  if (buried.length === 0) return [];
  const cleared = new Network(geometry.zones.map(({ exits }) => exits.map(({ zone }) => zone)));
  const isCutOff = (scene: Scene, zone: ZoneId): boolean =>
    buried.includes(zone) ||
    (!leadsToSurvivor(scene, scene.ways.throughDoors, zone) &&
      leadsToSurvivor(scene, cleared, zone));

  const module: Module = {
    modifiers: {
      obstacles: (obstacles) => ({ ...obstacles, buried: [...obstacles.buried, ...buried] }),
      spawnZones: (zones, { card }, scene) =>
        card.manhole ? zones.filter((zone) => !isCutOff(scene, zone)) : zones,
    },
    bans: { spawn: ({ zone }, scene) => (isCutOff(scene, zone) ? CUT_OFF : undefined) },
  };
  return [module];
};

export const rubble: Feature = { modules, opens: nothing };
