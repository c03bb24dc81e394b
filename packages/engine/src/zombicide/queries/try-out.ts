import { seedChance } from '../../kernel/chance.ts';
import type { Outcome, State } from '../../kernel/contract.ts';
import type { Engine } from '../../kernel/engine.ts';
import { itemAt } from '../../kernel/piles.ts';
import { Run } from '../../kernel/run.ts';
import type { Answer, Event, Frame, ZombicideTypes } from '../model/protocol.ts';
import type { World } from '../model/table.ts';

const OVER: Outcome = { result: 'won', cause: 'The trial is over', rule: '' };

interface Trial {
  readonly seed?: string | undefined;
  /** Where it picks nothing, the first option is taken. */
  readonly choose?: (options: readonly Answer[]) => Answer | undefined;
}

/** Plays one piece of work to its end, with all that it sets off. It changes the world. */
export function tryOut(
  engine: Engine<ZombicideTypes>,
  world: World,
  frame: Frame,
  { seed = 'trial', choose }: Trial = {},
): Event[] {
  const events: Event[] = [];
  const sink = (event: Event): void => void events.push(event);
  const chance = seedChance(seed);
  const state: State<ZombicideTypes> = { world, stack: [], decision: null, outcome: null, chance };
  const run = new Run(engine.rules, state, sink);
  run.schedule(frame, { kind: 'finish', outcome: OVER });
  run.proceed();
  while (state.decision) {
    const options = engine.options(state);
    engine.apply(state, choose?.(options) ?? itemAt(options, 0), sink);
  }
  return events;
}
