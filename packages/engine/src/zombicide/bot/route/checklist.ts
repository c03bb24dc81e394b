import { openingOf } from '../../core/actions/doors.ts';
import { prospectsOf } from '../../finishability/agenda.ts';
import type { Task } from '../../finishability/derivation.ts';
import type { Step } from '../../finishability/step.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { passagesOf } from './passages.ts';
import { isDeckSearch, opensAWay, rescues, withExplorations } from './steps.ts';

/** Something that the mission still needs. */
export interface Todo {
  readonly step: Step;
  /** Nothing stands before it but a walk, and the doors on the way. */
  readonly isRipe: boolean;
  /** The steps that must come first. */
  readonly after: ReadonlySet<Step>;
}

/** What is left to do. Doors are left to the route, unless there is nothing else. */
export interface Checklist {
  readonly todos: readonly Todo[];
  readonly avoid: readonly Step[];
  /** The cards that the mission asks for, apart from tools: the team needs one of those, not all. */
  readonly wanted: ReadonlySet<CardId>;
  /** Opening a door may change it. */
  readonly hingesOnDoors: boolean;
}

function forerunnersOf(task: Task, tasks: readonly Task[]): Step[] {
  const found = new Set([task]);
  for (const { after, ripeAfter } of found) {
    for (const earlier of [...after, ...ripeAfter]) if (tasks.includes(earlier)) found.add(earlier);
  }
  return [...found].slice(1).map(({ step }) => step);
}

function isWithinAWalk({ table, ways }: Scene, { zones }: Step): boolean {
  return table.survivors.some(
    ({ status, zone }) =>
      status === 'standing' && zones.some((to) => ways.walking.distance(zone, to) !== UNREACHABLE),
  );
}

function cardsWanted(steps: readonly Step[], keep: readonly CardId[]): Set<CardId> {
  const tools = steps.filter(opensAWay).flatMap(({ cards = [] }) => cards);
  // The agenda names one weapon for a kill, but any that does it is as welcome.
  const weapons = steps.flatMap(({ kind, damage = 1, cards = [] }) =>
    kind === 'kill' && damage > 2 ? cards : [],
  );
  return new Set([...keep.filter((card) => !tools.includes(card)), ...weapons]);
}

/** Letting out teammates who are shut in without a tool. The step is to open any of their ways out. */
function releases(scene: Scene, avoid: readonly Step[]): Step[] {
  const { walking } = scene.ways;
  const team = scene.table.survivors.filter((one) => one.status === 'standing' && !one.companion);
  const isWith = ({ zone }: Survivor, other: number): boolean =>
    walking.distance(other, zone) !== UNREACHABLE;
  const openers = team.filter(
    (one) => openingOf(scene, one) ?? cardsOf(one).some((id) => scene.card(id)['opens-doors']),
  );
  const prisoner = team.find((one) => !openers.some(({ zone }) => isWith(one, zone)));
  const [opener] = openers;
  if (!prisoner || !opener) return [];
  const zones = passagesOf(scene, opener, avoid)
    .filter(({ isLocked, zones }) => !isLocked && zones.some((zone) => isWith(prisoner, zone)))
    .flatMap((passage) => passage.zones.filter((zone) => !isWith(prisoner, zone)));
  return zones.length > 0 ? [{ kind: 'open', zones, who: openers.map(({ id }) => id) }] : [];
}

export function checklistOf(scene: Scene): Checklist {
  const { agenda, tasks, risky } = prospectsOf(scene);
  const avoid = [...agenda.avoid, ...risky.map(({ step }) => step)].filter(
    (step) => !agenda.now.includes(step),
  );
  const aid = [...rescues(scene), ...releases(scene, avoid)];
  const needed = tasks
    .filter(({ step }) => !opensAWay(step) && step.kind !== 'choose')
    .map((task): Todo => {
      const { step } = task;
      const after = forerunnersOf(task, tasks);
      if (step.kind === 'escape' && aid.length > 0)
        return { step, isRipe: false, after: new Set([...after, ...aid]) };
      // A step that waits on a door though it is within a walk needs the door for more than the way.
      const isBehindDoors =
        after.length > 0 &&
        after.every(opensAWay) &&
        !risky.includes(task) &&
        (isDeckSearch(step) || !isWithinAWalk(scene, step));
      return { step, isRipe: agenda.now.includes(step) || isBehindDoors, after: new Set(after) };
    });
  const isStuck =
    aid.length === 0 && !needed.some(({ isRipe, step }) => isRipe && step.kind !== 'wait');
  const urgent = isStuck ? agenda.now.filter(opensAWay) : aid;
  const todos = [
    ...urgent.map((step) => ({ step, isRipe: true, after: new Set<Step>() })),
    ...needed.flatMap((todo) =>
      withExplorations(scene, todo.step).map((step) => ({ ...todo, step })),
    ),
  ];
  const isPlain = ({ step, isRipe }: Todo): boolean =>
    !isRipe || step.kind === 'take' || step.kind === 'switch' || isDeckSearch(step);
  return {
    todos,
    avoid,
    wanted: cardsWanted([...agenda.now, ...agenda.later], agenda.keep),
    hingesOnDoors: isStuck || !todos.every(isPlain),
  };
}
