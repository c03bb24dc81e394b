import { type Effect, listOf, type WordName, wordOf } from '@shamble/schema';
import type { Logic } from './logic/logic.ts';
import { partiesOf } from './logic/movement.ts';
import type { Origin } from './logic/outline.ts';
import { mayPick } from './logic/places.ts';
import { mentionsOf } from './mentions.ts';

/** Whether an effect may undo progress in a way that no fact takes account of. A new word must say. */
const UNDOES: Record<WordName<Effect>, boolean> = {
  lose: true,
  close: true,
  lock: true,
  place: true,
  'set-exit': true,
  'clear-flag': true,
  discard: true,
  wound: true,
  burn: true,
  'move-survivors': true,
  'add-survivor': true,
  'remove-companion': true,
  spawn: false,
  'draw-spawn': false,
  activate: false,
  'remove-zombies': false,
  'add-noise': false,
  heal: false,
  'give-xp': false,
  'give-skill': false,
  'give-card': false,
  'draw-card': false,
  'add-companion': false,
  open: false,
  unlock: false,
  start: false,
  stop: false,
  remove: false,
  add: false,
  set: false,
  'set-flag': false,
  'start-timer': false,
  'stop-timer': false,
  say: false,
  'read-note': false,
  achieve: false,
  'give-cxp': false,
  win: false,
  choose: false,
  roll: false,
  check: false,
  'for-each-survivor': false,
  'for-each-zone': false,
};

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
    outline.words.some((word) => UNDOES[word] && outline.sites(word).some(happensWithoutCombat)) ||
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
