import { noisiestOf } from '../../core/zombies/routes.ts';
import type { Module } from '../../model/module.ts';
import { UNREACHABLE } from '../../model/ways.ts';

export const zombieWays: Module = {
  procedures: {
    // A survivor who can be reached comes first, however quiet. Else they crowd the closed door.
    stranded(from, destinations, scene, { prey, noise }) {
      const { planning, throughDoors } = scene.ways;
      const reachable = [...prey].filter((zone) => planning.distance(from, zone) !== UNREACHABLE);
      if (reachable.length === 0) return throughDoors.stepsToward(from, destinations);
      return planning.stepsToward(from, noisiestOf(reachable, noise));
    },
    shareOfSplit: ({ count }, routes) => Math.ceil(count / routes),
  },
  modifiers: {
    spawnZones(zones, { card }, scene) {
      if (!card.manhole) return zones;
      const standing = scene.table.survivors.filter(({ status }) => status === 'standing');
      const tiles = standing.flatMap(({ zone }) => scene.zone(zone).tiles);
      return scene.geometry.zones
        .filter(({ manholes }) => manholes.some((tile) => tiles.includes(tile)))
        .map(({ id }) => id);
    },
  },
};
