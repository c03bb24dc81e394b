import type { Namespace, Path } from '@shamble/schema';
import { featureIds } from '@shamble/schema/internal';
import type { Declaration } from '../analysis/mentions.ts';

/** The rule that explains a key or a word. `parent.key` comes before `key` alone. */
const RULE_OF_KEY: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'board.tiles': 'zones',
    'board.start': 'setup',
    'board.zombies': 'zombie-types',
    'doors.color': 'colored-doors',
    'doors.key': 'colored-doors',
    'spawns.color': 'colored-spawns',
    'starts-after': 'colored-spawns',
    exit: 'escape',
    escape: 'escape',
    doors: 'open-door',
    'door-opened': 'open-door',
    spawns: 'spawn',
    spawn: 'spawn',
    'draw-spawn': 'spawn',
    objectives: 'take-objective',
    'objective-taken': 'take-objective',
    take: 'take-objective',
    goals: 'winning',
    defeat: 'losing',
    'special-rules': 'special-rules',
    cars: 'cars',
    noise: 'noise',
    'add-noise': 'noise',
    companions: 'companions',
    switches: 'switches',
    barricades: 'barricades',
    rubble: 'rubble',
    crates: 'epic-crates',
    trapdoors: 'trapdoors',
    trees: 'trees',
    ...Object.fromEntries(featureIds.map((id) => [id, id])),
    clock: 'clock',
    night: 'night',
    zombivors: 'zombivors',
    xp: 'experience',
    'give-xp': 'experience',
    danger: 'danger-levels',
    'level-reached': 'danger-levels',
    searched: 'search',
    activate: 'extra-activation',
    activates: 'extra-activation',
    burn: 'molotov',
    wound: 'wounds',
    manhole: 'manholes',
    rush: 'rush',
    melee: 'melee',
    ranged: 'ranged',
    accuracy: 'accuracy',
    damage: 'damage',
    range: 'range',
    dual: 'dual-weapons',
    reload: 'reload',
    'made-from': 'combining',
    'all-out': 'all-out',
    keep: 'keep',
    achieve: 'achievements',
    achievements: 'achievements',
    'give-cxp': 'cxp',
  }),
);

const RULE_OF_NAMESPACE: Partial<Record<Namespace, string>> = {
  tile: 'zones',
  card: 'equipment-cards',
  zombie: 'zombie-types',
  objective: 'take-objective',
  door: 'open-door',
  spawn: 'spawn',
  car: 'cars',
  switch: 'switches',
  barricade: 'barricades',
  companion: 'companions',
  achievement: 'achievements',
};

export function ruleOfKey(path: Path): string | undefined {
  const keys = path.filter((step) => typeof step === 'string');
  return RULE_OF_KEY.get(keys.slice(-2).join('.')) ?? RULE_OF_KEY.get(keys.at(-1) ?? '');
}

export function ruleOfName({ namespace, name }: Declaration): string | undefined {
  return namespace === 'skill' ? `skill-${name}` : RULE_OF_NAMESPACE[namespace];
}
