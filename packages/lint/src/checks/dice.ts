import { ADVISED_DICE } from '@shamble/schema';
import { type Check, type Finding, inKind } from './check.ts';
import { examples, header } from './examples.ts';

const shortOfDice = inKind('setup', function* (setup, { source }): Iterable<Finding> {
  if (setup.game !== 'when-zombies-attack') return;
  const { dice, players } = setup;
  const each = Math.floor(dice / players);
  if (each >= ADVISED_DICE) return;
  const path = [source.node(['dice']) ? 'dice' : 'players'];
  const remedy = `Set "dice" to ${players * ADVISED_DICE} or more.`;
  yield each === 0
    ? {
        path,
        severity: 'error',
        message: `${players} players cannot be dealt a die each. ${remedy}`,
      }
    : {
        path,
        message: `The rules advise ${ADVISED_DICE} dice for each player, and this deals ${each}. ${remedy}`,
      };
});

export const diceChecks: Check[] = [
  {
    code: 'too-few-dice',
    severity: 'info',
    title: 'The players are short of dice',
    explanation:
      'When Zombies Attack! deals its dice evenly, and advises at least four each. Fewer will play, so this is only a note, but it is an error if somebody would get none.',
    ...examples(`${header('setup', 'party', 'Party')}
uses: [when-zombies-attack]
game: when-zombies-attack
players: 6
dice: ⟦16|24⟧
`),
    find: shortOfDice,
  },
];
