import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf, type Mission, parseContent, type Seating } from '@shamble/schema';
import { runExample } from '../../examples/index.ts';
import type { Match } from '../../kernel/match.ts';
import { compileZombicide, type ZombicideGame } from '../game.ts';
import type { ZombicideTypes } from '../model/protocol.ts';

const PACK = 'toxic-city-mall';
const pack = builtInLibrary.get(PACK);

export const mallMissions: Mission[] = pack
  ? filesOf(pack, 'mission').map(({ content }) => content)
  : [];

function missionOf(code: string): Mission {
  const mission = mallMissions.find((each) => each.code === code);
  if (!mission) throw new RangeError(`There is no mission ${code}`);
  return mission;
}

export function gameOf(code: string, seating: Seating = {}): ZombicideGame {
  const mission = missionOf(code);
  return compileZombicide(mission, catalogFor(builtInLibrary, mission.uses, PACK), seating);
}

/** Each part is YAML in flow style, without its outer brackets or braces. */
interface Cast {
  readonly team: readonly string[];
  readonly draws?: string;
  /** In place of the mission's, whose order may keep an objective waiting. */
  readonly goals?: Mission['goals'];
}

/** Plays steps in a mission as published, but for a team that starts where the test needs it. */
export function within(
  code: string,
  { team, draws = '', goals }: Cast,
  ...steps: string[]
): Match<ZombicideTypes> {
  const mission = missionOf(code);
  const example = parseContent(`{
    format: 1, kind: example, id: test, title: Test, uses: [${mission.uses}],
    position: { board: { tiles: [[7B]] }, team: [${team}] },
    draws: { ${draws} },
    steps: [${steps.map((step) => `{ ${step} }`)}] }`);
  if (example.kind !== 'example' || !example.position) throw new Error('The text is no example');
  const position = { ...mission, goals: goals ?? mission.goals, team: example.position.team };
  const { match, failures } = runExample({ ...example, position }, builtInLibrary, PACK);
  if (failures.length > 0)
    throw new Error(
      failures.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
    );
  return match as Match<ZombicideTypes>;
}
