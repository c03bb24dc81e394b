import type { Amount } from '@shamble/schema';
import { amountOf } from '../../model/amounts.ts';
import { happens, occasionsOf } from './effects.ts';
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
    for (const site of logic.outline.sites('add')) {
      const each = site.argument.counter === name ? gain(site.argument.amount, 0) : 0;
      for (const { fact, times } of each > 0 ? occasionsOf(logic, site) : []) {
        // How often to repeat a step, only play can say.
        const isCounted = times === 1 && each < Infinity;
        sources.push({ fact: isCounted ? fact : logic.playable(fact), times: times * each });
      }
    }
    for (const site of logic.outline.sites('set')) {
      const times = site.argument.counter === name ? gain(site.argument.to, value) : 0;
      if (times > 0) sources.push({ fact: logic.playable(happens(logic, site)), times });
    }
    return [logic.atLeast(distance, sources)];
  });
}

/** Whether a rule may ever lower a counter. */
function mayDrop(logic: Logic, name: string): boolean {
  const { outline } = logic;
  return (
    outline.sites('set').some(({ argument }) => argument.counter === name) ||
    outline
      .sites('add')
      .some(
        ({ argument }) =>
          argument.counter === name && (constantOf(logic, argument.amount) ?? -1) < 0,
      )
  );
}

export function counterRises(logic: Logic, name: string, least: number): Fact {
  const risen = moves(logic, name, least, 1);
  return mayDrop(logic, name) ? logic.playable(risen) : risen;
}

export function counterFalls(logic: Logic, name: string, most: number): Fact {
  return logic.playable(moves(logic, name, most, -1));
}

/** An amount that no counter can change. */
export function constantOf({ scene }: Logic, amount: Amount): number | undefined {
  return typeof amount === 'object' && amount.counter ? undefined : amountOf(scene, amount);
}
