import type { Amount } from '@shamble/schema';
import { anyHappens, constantOf, occasionsOf } from './causes.ts';
import type { Fact, Source } from './facts.ts';
import type { Logic } from './logic.ts';

/** A counter goes up, or with a direction of -1 down, as far as a value. */
function moves(logic: Logic, name: string, target: number, direction: 1 | -1): Fact {
  const value = logic.scene.table.story.counters[name] ?? 0;
  const distance = (target - value) * direction;
  if (distance <= 0) return logic.always;
  const need = { kind: 'counter', name, amount: target, path: ['counters', name] } as const;
  return logic.define(`counter ${name} ${target} ${direction}`, need, () => {
    const gain = (amount: Amount, from: number): number =>
      ((constantOf(logic, amount) ?? direction * Infinity) - from) * direction;
    const sources: Source[] = [];
    for (const cause of logic.causes('add')) {
      const each = cause.counter === name ? gain(cause.amount, 0) : 0;
      for (const { fact, times } of each > 0 ? occasionsOf(logic, cause) : []) {
        // How often to repeat a step, only play can say.
        const isCounted = times === 1 && each < Infinity;
        sources.push({ fact: isCounted ? fact : logic.playable(fact), times: times * each });
      }
    }
    for (const cause of logic.causes('set')) {
      const times = cause.counter === name ? gain(cause.to, value) : 0;
      if (times > 0) sources.push({ fact: anyHappens(logic, [cause]), times });
    }
    return [logic.atLeast(distance, sources)];
  });
}

export function counterRises(logic: Logic, name: string, least: number): Fact {
  const risen = moves(logic, name, least, 1);
  const mayDrop =
    logic.causes('set').some(({ counter }) => counter === name) ||
    logic
      .causes('add')
      .some(({ counter, amount }) => counter === name && (constantOf(logic, amount) ?? -1) < 0);
  return mayDrop ? logic.playable(risen) : risen;
}

export function counterFalls(logic: Logic, name: string, most: number): Fact {
  return logic.playable(moves(logic, name, most, -1));
}
