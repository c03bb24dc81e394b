import {
  type Catalog,
  catalogFor,
  type Library,
  type Mission,
  type Path,
  readContent,
} from '@shamble/schema';
import { writeYaml } from '@shamble/schema/yaml';

export interface WrittenMission {
  readonly yaml: string;
  readonly mission: Mission;
  readonly catalog: Catalog;
}

/** A row of tiles and a piece take a line each, as authors write them. */
function isOneLine(value: unknown, [top, , index]: Path): boolean | undefined {
  if (top === 'board' && index !== undefined) return true;
  if (top === 'goals' && typeof value === 'object') return false;
  const holdsParts =
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((part) => typeof part === 'object');
  return holdsParts ? false : undefined;
}

/** A mission's keys as a file, without those that are undefined. Otherwise, why they make none. */
export function writeMission(
  keys: Record<string, unknown>,
  library: Library,
): WrittenMission | string {
  const yaml = writeYaml(JSON.parse(JSON.stringify(keys)), isOneLine);
  const { content: mission, problems } = readContent(yaml);
  if (mission?.kind !== 'mission') return problems[0]?.message ?? 'It is not a mission.';
  return { yaml, mission, catalog: catalogFor(library, mission.uses) };
}
