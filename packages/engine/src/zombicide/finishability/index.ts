export { finishabilityOf } from './decide.ts';
export { EFFORT_LIMIT } from './play/play-out.ts';
export type { StepKind } from './step.ts';
export type { Dealt, Finishability, Leg, Link, Obstacle, Route, Undecided } from './verdict.ts';
