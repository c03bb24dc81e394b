import { causesIn, type Geometry, goalTreeOf, NOWHERE, zoneAt } from '@shamble/engine';
import { makeCell, parseCell } from '@shamble/schema';
import { reservesOf } from '@shamble/schema/internal';
import type { Reference } from '../analysis/mentions.ts';
import { type Stage, stageOf } from '../analysis/stage.ts';
import type { Subject } from '../analysis/subject.ts';
import { type Check, FATAL, type Finding, onStage } from './check.ts';
import { exampleMission, examples } from './examples.ts';

/** The key of the board that a cell stands under, if it is a piece's own place and not a rule's. */
function pieceKey({ path, namespaces }: Reference): string | number | undefined {
  if (namespaces.length > 1) return undefined;
  return path.includes('team')
    ? 'team'
    : path.includes('board')
      ? path[path.indexOf('board') + 1]
      : undefined;
}

function cellsOf(subject: Subject): Reference[] {
  return subject.mentions.references.filter(
    (reference) => subject.meanings.get(reference) === 'cell',
  );
}

function whyOffBoard({ columns, rows }: Geometry, address: string): string {
  const cell = parseCell(address);
  if (cell && cell.column < columns && cell.row < rows) return 'lies in a slot that holds no tile';
  return `is off the board, which runs from A1 to ${makeCell({ column: columns - 1, row: rows - 1 })}`;
}

function* offBoard(subject: Subject): Iterable<Finding> {
  const { geometry, scenario, root = [] } = stageOf(subject) ?? {};
  if (!geometry || !scenario) return;
  if (geometry.zones.length === 0) {
    const path = [...root, 'board', 'tiles'];
    yield { path, message: 'Every slot is empty. A board needs at least one tile.' };
    return;
  }
  for (const reference of cellsOf(subject)) {
    const { name, path, part } = reference;
    // Tiles that wait beside the board come to lie where there is nothing at set-up.
    const mayAppear = reservesOf(scenario.board).length > 0 && pieceKey(reference) === undefined;
    if (mayAppear || zoneAt(geometry, name) !== NOWHERE) continue;
    yield { path, part, message: `${name.toUpperCase()} ${whyOffBoard(geometry, name)}.` };
  }
}

const MAY_TOUCH_RUBBLE: readonly unknown[] = [undefined, 'rubble', 'areas', 'doors', 'barricades'];

function* underRubble(subject: Subject): Iterable<Finding> {
  const { geometry, scenario, root = [] } = stageOf(subject) ?? {};
  if (!geometry || !scenario?.board.rubble.length) return;
  const buried = scenario.board.rubble.map((cell) => zoneAt(geometry, cell));
  for (const reference of cellsOf(subject)) {
    const zone = zoneAt(geometry, reference.name);
    const index = buried.indexOf(zone);
    if (index < 0 || zone === NOWHERE || MAY_TOUCH_RUBBLE.includes(pieceKey(reference))) continue;
    yield {
      path: reference.path,
      message: `The zone of ${reference.name.toUpperCase()} is under rubble, which nothing can enter or leave. Move this, or the rubble.`,
      related: {
        path: subject.inDraft([...root, 'board', 'rubble', index]),
        message: 'The rubble is here.',
      },
    };
  }
}

function* noStart({ mission }: Stage): Iterable<Finding> {
  if (!mission || mission.board.start) return;
  const placed = mission.team.filter(({ at }) => at).length;
  if (placed >= (mission.survivors.max ?? mission.survivors.min)) return;
  const message =
    'The survivors have nowhere to start. Give the board a cell under "start", as in "start: A1".';
  yield { path: ['board'], part: 'key', message };
}

function* noGoal({ mission }: Stage): Iterable<Finding> {
  if (!mission || mission.goals.length > 0) return;
  if (causesIn(mission, 'win').length > 0) return;
  const message =
    'Nothing wins this mission. List its "goals", such as "- take: all" or "- escape: all".';
  yield { path: ['goals'], message };
}

function* noExit({ scenario }: Stage): Iterable<Finding> {
  if (scenario.board.exit || causesIn(scenario, 'exit').length > 0) return;
  for (const { goal, path } of goalTreeOf(scenario).nodes) {
    if (!('escape' in goal)) continue;
    const message =
      'The survivors must escape, but the board has no exit. Give it a cell under "exit".';
    yield { path: [...path, 'escape'], part: 'key', message };
  }
}

export const placementChecks: Check[] = [
  {
    code: 'off-board',
    ...FATAL,
    title: 'A cell is not on the board',
    explanation:
      'Cells are named as in a spreadsheet, from A1 at the top left of the whole board. A tile is 4 cells wide in the first edition and 3 in the second.',
    ...examples(exampleMission({ board: '\n    - { at: ⟦H5|H1⟧ }' })),
    find: offBoard,
  },
  {
    code: 'under-rubble',
    severity: 'error',
    title: 'Something lies under rubble',
    explanation:
      'Rubble closes a whole zone for the whole game. A street zone may span two tiles, so a token can lie under rubble that was placed on another cell.',
    ...examples(
      exampleMission({
        uses: 'toxic-city-mall',
        board: '\n  rubble: [D2]\n  cars:\n    - { at: ⟦E3|B1⟧, kind: police }',
      }).replace('exit: H4', 'exit: C1'),
    ),
    find: underRubble,
  },
  {
    code: 'no-start',
    ...FATAL,
    title: 'The board has no start',
    explanation:
      'Survivors begin in the zone under `start`. It may be left out only when `team` gives every survivor a cell.',
    ...examples(exampleMission().replace('  start: A1\n', '⟦|  start: A1\n⟧')),
    needs: 'whole',
    find: onStage(noStart),
  },
  {
    code: 'no-goal',
    severity: 'error',
    title: 'Nothing wins the mission',
    explanation:
      'A mission is won by reaching its `goals`, or by a rule with the effect `win`. Without either it can only be lost. Waive the finding for a last stand that is played for points.',
    ...examples(exampleMission().replace(/\ngoals:.*/s, '⟦|$&⟧')),
    needs: 'whole',
    find: onStage(noGoal),
  },
  {
    code: 'no-exit',
    ...FATAL,
    title: 'The survivors must escape, but there is no exit',
    explanation:
      'The goal `escape` needs an `exit` on the board, or a rule with the effect `set-exit`.',
    ...examples(exampleMission().replace('  exit: H4\n', '⟦|  exit: H4\n⟧')),
    needs: 'whole',
    find: onStage(noExit),
  },
];
