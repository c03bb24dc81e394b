import { listOf, wordOf } from '@shamble/schema';
import { mayPick } from './logic/effects.ts';
import type { Logic } from './logic/logic.ts';
import { partiesOf } from './logic/movement.ts';
import type { Origin } from './logic/outline.ts';
import { mentionsOf } from './mentions.ts';

const UNDOING = [
  'lose',
  'close',
  'lock',
  'place',
  'set-exit',
  'clear-flag',
  'discard',
  'wound',
  'burn',
  'move-survivors',
  'add-survivor',
  'remove-companion',
] as const;

const COMBAT_EVENTS = ['died', 'wounded', 'zombie-entered'];
/** The facts take account of a ban on these. */
const WEIGHED_BANS = ['search', 'open-door', 'take-objective', 'take-crate', 'make-noise'];

function happensWithoutCombat({ owner }: Origin): boolean {
  return (
    owner.kind !== 'rule' || !owner.rule.when || !COMBAT_EVENTS.includes(wordOf(owner.rule.when))
  );
}

/** Whether anything gained could be lost again. If not, steps that are sure work in any order. */
export function hasSetbacks(logic: Logic): boolean {
  const { outline, board, scene } = logic;
  const { scenario } = scene.plan;
  const fixtures = scene.table.tokens.filter(
    ({ kind }) => kind === 'objective' || kind === 'switch',
  );
  return (
    scenario.defeat !== undefined ||
    board.catacombs !== undefined ||
    partiesOf(logic, scene).length > 1 ||
    board.doors.some((door) => door.open && door.switch) ||
    UNDOING.some((word) => outline.sites(word).some(happensWithoutCombat)) ||
    outline
      .sites('remove')
      .some(({ argument }) => fixtures.some((token) => mayPick(board, argument, token))) ||
    (outline.has('remove-zombies') && mentionsOf(scenario).quarry.length > 0) ||
    outline.standing('cost').length + outline.standing('grant').length > 0 ||
    outline
      .standing('forbid')
      .some(({ argument }) => listOf(argument.action).some((one) => !WEIGHED_BANS.includes(one)))
  );
}
