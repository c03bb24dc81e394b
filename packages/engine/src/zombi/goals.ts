import type { ZombiGoal, ZombiSide } from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { distinct } from '../kernel/piles.ts';
import { holds, rulesAt, sourceOf } from './conditions.ts';
import type { ZombiScene } from './scene.ts';
import type { Step } from './types.ts';
import { type Thing, ZOMBIE_SEAT } from './world.ts';

export function openGoals(scene: ZombiScene, side: ZombiSide): Thing[] {
  return scene.ofSide(side).filter((thing) => scene.card(thing).goal && !thing.completed);
}

/** The goal that a `progress` effect changes. */
export function leadingGoal(scene: ZombiScene, side: ZombiSide): Thing | undefined {
  return openGoals(scene, side).sort((a, b) => b.progress - a.progress)[0];
}

export function missingParts(scene: ZombiScene, thing: Thing): string[] {
  const isReady = (part: Thing): boolean =>
    part !== thing && (part.completed || !scene.card(part).goal);
  return (scene.card(thing).goal?.needs ?? []).filter(
    (name) => !scene.table.things.some((part) => scene.is(part, name) && isReady(part)),
  );
}

export function canAdvance(scene: ZombiScene, thing: Thing, seat: Seat): boolean {
  const reading = { scene, source: sourceOf(scene, thing, seat) };
  return missingParts(scene, thing).length === 0 && holds(scene.card(thing).goal?.if, reading);
}

/** How many more humans must work on a goal for the first time. */
export function helpersWanted(scene: ZombiScene, thing: Thing): number {
  const possible = distinct([...thing.helpers, ...scene.living()]).length;
  const wanted = Math.min(scene.card(thing).goal?.helpers ?? 0, possible);
  return Math.max(0, wanted - thing.helpers.length);
}

export function addProgress({ play, scene }: Step, thing: Thing, amount: number): void {
  const steps = scene.stepsOf(thing);
  thing.progress = Math.min(steps, Math.max(0, thing.progress + amount));
  const rule = thing.owner === ZOMBIE_SEAT ? 'zombie-objectives' : 'objectives';
  play.emit({ kind: 'progressed', rule, goal: thing.ref, progress: thing.progress, steps });
}

function humanWinners(scene: ZombiScene, thing: Thing, goal: ZombiGoal, finisher: Seat): Seat[] {
  if (goal.winners === 'finisher') return [finisher];
  return scene.living().filter((seat) => goal.winners === 'side' || thing.helpers.includes(seat));
}

export function completeIfReady({ play, scene }: Step, thing: Thing, seat: Seat): void {
  const { goal, name, side } = scene.card(thing);
  if (!goal || thing.progress < scene.stepsOf(thing) || !canAdvance(scene, thing, seat)) return;
  if (side === 'human' && helpersWanted(scene, thing) > 0) return;
  thing.completed = true;
  const rule = side === 'human' ? 'objectives' : 'zombie-objectives';
  play.emit({ kind: 'completed', rule, goal: thing.ref });
  const cause = `${name} was completed`;
  if (goal.winners === 'nobody') {
    play.schedule(...rulesAt(scene, 'completed', [thing]));
  } else if (side === 'zombie') {
    play.finish({ result: 'lost', cause, rule: 'zombie-victory', winners: [ZOMBIE_SEAT] });
  } else {
    const winners = humanWinners(scene, thing, goal, seat);
    play.finish({ result: 'won', cause, rule: 'human-victory', winners });
  }
}

export function work(step: Step, thing: Thing, seat: Seat): void {
  thing.helpers = distinct([...thing.helpers, seat]);
  addProgress(step, thing, 1);
  completeIfReady(step, thing, seat);
}

export function advanceZombieGoals(step: Step): void {
  for (const thing of openGoals(step.scene, 'zombie')) {
    if (!canAdvance(step.scene, thing, ZOMBIE_SEAT)) continue;
    addProgress(step, thing, 1);
    completeIfReady(step, thing, ZOMBIE_SEAT);
  }
}
