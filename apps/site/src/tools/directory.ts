export interface Tool {
  /** Its page is /tools/<id>/. */
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** The ids of the rules that it carries out, by pack. */
  readonly rules: Readonly<Record<string, readonly string[]>>;
}

const SPAWNING = ['spawn', 'extra-activation', 'abominations', 'out-of-figures'];
const COMBAT = ['accuracy', 'targeting-priority', 'friendly-fire', 'dual-weapons', 're-rolls'];

export const tools: readonly Tool[] = [
  {
    id: 'spawn',
    name: 'Spawn deck',
    summary: 'Draws Zombie cards for either edition of Zombicide, and says what to place.',
    rules: {
      'zombicide-1e': [...SPAWNING, 'escorts', 'manholes'],
      'zombicide-2e': [...SPAWNING, 'rush', 'abomination-fest'],
    },
  },
  {
    id: 'odds',
    name: 'Weapon odds',
    summary: 'The exact chances of hits, kills, Breaks and friendly fire in Zombicide.',
    rules: {
      'zombicide-1e': COMBAT,
      'zombicide-2e': COMBAT,
      pariz: ['all-out', 'breaks', 'night'],
    },
  },
  {
    id: 'clock',
    name: 'PariZ clock',
    summary: 'Keeps the hour and the round, and warns you of nightfall.',
    rules: { pariz: ['clock', 'night', 'light-sources', 'light-beams'] },
  },
  {
    id: 'campaign',
    name: 'Campaign sheet',
    summary:
      'CXP, rewards, kept cards and Achievements for the whole team, in PariZ or any other campaign here.',
    rules: { pariz: ['campaign', 'cxp', 'bonus-actions', 'keep', 'achievements', 'ko'] },
  },
  {
    id: 'horde',
    name: 'Zombie Horde runner',
    summary: "Plays the Horde's side with our deck or yours, and deals Secret Lich roles.",
    rules: { 'zombie-horde': ['horde-turn', 'reporting', 'by-hand', 'gear', 'modes'] },
  },
  {
    id: 'dice',
    name: 'When Zombies Attack!',
    summary: 'The whole dice game on one phone, passed round the table or alone.',
    rules: { 'when-zombies-attack': ['turn', 'outbreak', 'winning', 'optional-rules'] },
  },
];
