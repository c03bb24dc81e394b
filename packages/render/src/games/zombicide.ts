import { defeatCause, type GoalNode, goalTreeOf, isZombicide } from '@shamble/engine';
import type { Mission } from '@shamble/schema';
import { zombicideNarrator } from '../narration/zombicide/index.ts';
import { conditionsClause } from '../sentences/conditions.ts';
import { goalSentence } from '../sentences/goals.ts';
import { namesIn } from '../sentences/names-in.ts';
import type { GameWording } from './wording.ts';

/** As on the mission's sheet, an author's text for a group stands for all of it. */
function spokenGoals(node: GoalNode): GoalNode[] {
  return node.goal.text || node.parts.length === 0 ? [node] : node.parts.flatMap(spokenGoals);
}

export const zombicide: GameWording<Mission> = {
  member: 'survivor',
  titles: { neverFired: 'Rules that never fired', unenforced: 'Rules not enforced' },
  narrator(_mission, _catalog, game) {
    if (isZombicide(game)) return zombicideNarrator(game);
    throw new TypeError('The game was not compiled from this mission');
  },
  goals(mission, catalog) {
    const names = namesIn(catalog, mission);
    return goalTreeOf(mission)
      .root.parts.flatMap(spokenGoals)
      .map(({ index, goal }) => ({ key: index, text: goalSentence(goal, names) }));
  },
  // Standing rules are left out: they hold, and never fire.
  firing: (mission) =>
    mission['special-rules'].flatMap(({ when, action, title }, key) =>
      when || action ? [{ key, text: title }] : [],
    ),
  cause(cause, mission, catalog) {
    const condition = mission.defeat?.find((_, index) => defeatCause(index) === cause);
    return condition && conditionsClause([condition], namesIn(catalog, mission));
  },
  gauges: (mean) => ({
    danger: {
      blue: mean('blue'),
      yellow: mean('yellow'),
      orange: mean('orange'),
      red: mean('red'),
    },
  }),
};
