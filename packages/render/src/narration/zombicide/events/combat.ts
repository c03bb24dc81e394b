import type { ZombicideEvent } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import { type EventTexts, unsaid } from '../texts.ts';

type Cause = Extract<ZombicideEvent, { kind: 'wounded' }>['cause'];

export const BY_CAUSE: Readonly<Record<Cause, string>> = {
  zombie: 'a zombie',
  'blood-spray': 'toxic blood',
  'friendly-fire': 'friendly fire',
  fire: 'the flames',
  rule: 'a special rule',
};

export const combatEvents: Pick<
  EventTexts,
  | 'attacked'
  | 'rolled'
  | 're-rolled'
  | 'volley-ended'
  | 'attack-ended'
  | 'burned'
  | 'hits-absorbed'
  | 'zombies-killed'
  | 'wounded'
  | 'wound-ignored'
  | 'healed'
  | 'downed'
  | 'died'
  | 'resurrected'
  | 'rescued'
> = {
  attacked: (event, { who, card }) =>
    event.attack === 'melee'
      ? `${who(event.survivor)} strikes at ${event.at} with ${card(event.with)}`
      : `${who(event.survivor)} aims at ${event.at} with ${card(event.with)}`,
  rolled: ({ survivor, at, attack, dice, hits }, { who }) =>
    `${who(survivor)} rolls ${dice.join(', ')}${attack === 'car' ? ` to run down ${at}` : ''}: ${hits === 0 ? 'no hit' : counted(hits, 'hit')}`,
  're-rolled': ({ survivor }, { who }) => `${who(survivor)} rolls again`,
  'volley-ended': unsaid,
  'attack-ended': unsaid,
  burned: ({ at }) => `${at} goes up in flames`,
  'hits-absorbed': ({ zombie, hits, at }, { zombies }) =>
    `${zombies(zombie, 1)} at ${at} shrugs off ${counted(hits, 'hit')}`,
  'zombies-killed': ({ survivor, zombie, count, at }, { who, zombies }) =>
    survivor
      ? `${who(survivor)} kills ${zombies(zombie, count)} at ${at}`
      : `${zombies(zombie, count)} at ${at} ${count === 1 ? 'is' : 'are'} destroyed`,

  wounded: ({ survivor, cause }, { who }) => `${who(survivor)} is wounded by ${BY_CAUSE[cause]}`,
  'wound-ignored': ({ survivor }, { who }) => `${who(survivor)} escapes a wound`,
  healed: ({ survivor, amount }, { who }) =>
    `${who(survivor)} is healed of ${counted(amount, 'wound')}`,
  downed: ({ survivor, at, cause }, { who }) =>
    `${who(survivor)} is brought down at ${at} by ${BY_CAUSE[cause]}`,
  died: ({ survivor, at, cause }, { who }) =>
    `${who(survivor)} is killed at ${at} by ${BY_CAUSE[cause]}`,
  resurrected: ({ survivor, at }, { who }) => `${who(survivor)} rises at ${at} as a Zombivor`,
  rescued: ({ survivor, by }, { who }) => `${who(by)} gets ${who(survivor)} off the board alive`,
};
