import { itemAt } from '../../kernel/piles.ts';
import { removeToken, zoneOfToken } from '../core/tokens.ts';
import { type Module, type ModuleMaker, refusal } from '../model/module.ts';
import { holds } from './conditions.ts';
import { scopeOf } from './custom-actions.ts';

const NOT_YET = refusal('special-rules', 'The mission does not allow that as things stand.');

const conditionalTokens: Module = {
  bans: {
    action({ answer, survivor }, scene) {
      const { doors, objectives } = scene.plan.scenario.board;
      const conditions =
        (answer.kind === 'open-door' && doors[scene.token('door', answer.door).source]?.if) ||
        (answer.kind === 'take-objective' &&
          objectives[scene.token('objective', answer.objective).source]?.if);
      return !conditions || holds(scene, conditions, scopeOf(survivor)) ? undefined : NOT_YET;
    },
  },
};

const objectiveCards: Module = {
  reactions: {
    'objective-taken'({ survivor, source, token, objective }, play) {
      const { title, text, then } = itemAt(play.plan.scenario.board.objectives, source);
      if (text) play.emit({ kind: 'said', title: title ?? null, text, rule: 'take-objective' });
      const scope = { ...scopeOf(play.survivor(survivor)), token };
      if (then)
        play.schedule({ kind: 'run-effects', title: title ?? objective, effects: then, scope });
    },
  },
};

const burningSpawns: Module = {
  opens: ({ plan, table }) =>
    table.tokens
      .filter(({ kind, source }) => kind === 'spawn' && plan.scenario.board.spawns[source]?.burns)
      .map(({ id }) => ({ change: { kind: 'remove', tokens: id }, needs: 'fire' })),
  reactions: {
    burned({ at }, play) {
      const { spawns } = play.plan.scenario.board;
      for (const token of play.table.tokens) {
        const burns = token.kind === 'spawn' && spawns[token.source]?.burns;
        if (burns && zoneOfToken(play, token) === play.zoneAt(at))
          removeToken(play, token, 'molotov');
      }
    },
  },
};

/** What the keys `if`, `text`, `then` and `burns` on a board's tokens mean. */
export const tokenRules: ModuleMaker = ({ scenario: { board } }) => [
  ...([...board.doors, ...board.objectives].some((token) => token.if) ? [conditionalTokens] : []),
  objectiveCards,
  burningSpawns,
];
