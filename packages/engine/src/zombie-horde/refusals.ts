import type { Refusal } from '../kernel/contract.ts';
import { MAX_AMOUNT, MAX_SIZE, mayDamageHorde } from './options.ts';
import type { HordeAnswer, HordeDecision, HordePlan, HordeWorld } from './types.ts';

const refuse = (rule: string, reason: string): Refusal => ({ reason, rule });

const byQuestion: Partial<Record<HordeDecision['kind'], Refusal>> = {
  amount: refuse('reporting', `Give a number from 1 to ${MAX_AMOUNT}, or cancel.`),
  card: refuse('random-picks', 'Name a card of that pile, have one picked at random, or cancel.'),
  target: refuse('ties', 'Agree on one of those tied for the lowest life, or leave it to chance.'),
  identify: refuse(
    'by-hand',
    `Say whether the card is a spell, a creature of up to ${MAX_SIZE}/${MAX_SIZE} or another permanent.`,
  ),
};

const byItem = {
  bandage: refuse(
    'bandage',
    'Bandage heals the living, and works three times a turn, or five for whoever has the least life.',
  ),
  blast: refuse(
    'defensive-blast',
    'Defensive Blast needs a Power counter and an attacking creature.',
  ),
  explosives: refuse(
    'targeted-explosives',
    "Targeted Explosives destroy one permanent, once a game, and only in the Horde's turn.",
  ),
};

export function explain(
  table: HordePlan,
  world: HordeWorld,
  decision: HordeDecision,
  answer: HordeAnswer,
): Refusal {
  const { modes } = table.setup;
  const offTheQuestion = byQuestion[decision.kind];
  if (offTheQuestion) return offTheQuestion;
  switch (answer.kind) {
    case 'bandage':
    case 'blast':
    case 'explosives':
      return modes.includes('ill-prepared')
        ? refuse('ill-prepared', 'Ill-prepared survivors have no starting gear.')
        : byItem[answer.kind];
    case 'attack-player':
      return modes.includes('brothers-til-death')
        ? refuse('brothers-til-death', 'In this mode, survivors may not attack one another.')
        : refuse('infighting', 'You can attack another living survivor, in your own turn.');
    case 'block':
      return refuse('blocking', 'Only an attacker that is not yet blocked can be blocked.');
    case 'counter':
      return refuse('responding', 'Only a spell that is waiting to resolve can be countered.');
    case 'damage-horde':
    case 'mill':
      if (mayDamageHorde(table, world)) break;
      return refuse('setup-turns', 'In this game, the Horde is safe during the set-up turns.');
  }
  return refuse(
    'reporting',
    'That cannot be reported now. Of permanents that are alike, name the first.',
  );
}
