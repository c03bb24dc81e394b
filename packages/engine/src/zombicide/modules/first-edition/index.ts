import { bystandersOf } from '../../core/combat/bystanders.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import { noisiestOf } from '../../core/zombies/routes.ts';
import type { Target } from '../../model/combat.ts';
import type { Feature, Module, ModuleMaker } from '../../model/module.ts';
import type { Survivor } from '../../model/table.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { woundCards } from './wound-cards.ts';

const CAR_DAMAGE = 1;
const BEFORE_ANY_ZOMBIE = Number.MIN_SAFE_INTEGER;

function asTarget({ id }: Survivor): Target {
  return { survivor: id, count: 1, priority: BEFORE_ANY_ZOMBIE };
}

/** Hits go to teammates first, from guns and from cars alike. A Sniper hits one only by choice. */
const friendlyFire: Module = {
  modifiers: {
    targets: (zombies, volley, scene) => [...bystandersOf(scene, volley).map(asTarget), ...zombies],
    optionalTargets: (others, volley, scene) =>
      volley.aimed && volley.kind === 'ranged'
        ? [...others, ...bystandersOf(scene, { ...volley, aimed: false }).map(asTarget)]
        : others,
  },
  procedures: {
    runOver: (_path, _step, scene) => ({
      kind: 'car',
      damage: CAR_DAMAGE,
      dice: (volley) => zombiesIn(scene.table, volley.zone) + bystandersOf(scene, volley).length,
    }),
  },
};

const zombieWays: Module = {
  procedures: {
    // A survivor who can be reached comes first, however quiet. Else they crowd the closed door.
    stranded(from, destinations, scene, { prey, noise }) {
      const { planning, throughDoors } = scene.ways.zombies;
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

const modules: ModuleMaker = () => [woundCards, friendlyFire, zombieWays];

export const firstEdition: Feature = {
  modules,
  opens: () => [{ change: { kind: 'hits', by: 'car', damage: CAR_DAMAGE }, needs: 'car' }],
};
