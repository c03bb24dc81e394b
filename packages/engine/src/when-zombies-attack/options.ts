import type { DiceSetup } from '@shamble/schema';
import type { Refusal } from '../kernel/contract.ts';
import { activePlayer, rivals } from './turns.ts';
import type { DiceAnswer, DiceDecision, DiceWorld } from './types.ts';

const BATCH = 4;

const downFrom = (most: number): number[] => Array.from({ length: most }, (_, i) => most - i);

function rollSizes(setup: DiceSetup, world: DiceWorld): number[] {
  const { mob } = activePlayer(world);
  if (!setup['keeping-it-real']) return [mob];
  const most = Math.min(mob, BATCH);
  return setup['smaller-batches'] ? downFrom(most) : [most];
}

export function optionsFor(
  setup: DiceSetup,
  world: DiceWorld,
  { kind }: DiceDecision,
): DiceAnswer[] {
  switch (kind) {
    case 'roll':
      return rollSizes(setup, world).map((dice) => ({ kind, dice }));
    case 'pass': {
      const others = rivals(world);
      if (others.length === 0) return [{ kind, dice: world.wandering, to: 'q-zone' }];
      return [...others, 'q-zone' as const].flatMap((to) =>
        downFrom(world.wandering).map((dice) => ({ kind, dice, to })),
      );
    }
    case 'rescue':
      return [{ kind }, { kind: 'refuse' }];
  }
}

export function explain(
  setup: DiceSetup,
  world: DiceWorld,
  decision: DiceDecision,
  answer: DiceAnswer,
): Refusal {
  switch (decision.kind) {
    case 'roll':
      return {
        reason: `It is time to roll. The number of dice must be ${rollSizes(setup, world).join(' or ')}.`,
        rule: setup['keeping-it-real'] ? 'keeping-it-real' : 'turn',
      };
    case 'pass': {
      const isAstray =
        answer.kind === 'pass' && answer.to !== 'q-zone' && !rivals(world).includes(answer.to);
      const reason = isAstray
        ? 'Wandering dice go to the Q-zone or to another player who is still running.'
        : `Pass the Wandering dice first: there are ${world.wandering} left.`;
      return { reason, rule: 'passing' };
    }
    case 'rescue':
      return { reason: 'Either give up a Dead Zombie or refuse.', rule: 'rescue' };
  }
}
