import {
  type Catalog,
  EMPTY_SLOT,
  type Goal,
  isEnforced,
  type Mission,
  parsePlacement,
} from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import { conditionsClause } from '../conditions.ts';
import { effectsClause, noteTitle } from '../effects.ts';
import { counted, present, sentence, sentences, spaced } from '../english.ts';
import { goalSentence } from '../goals.ts';
import { type Names, namesIn, subgoalsOf } from '../names.ts';
import { ruleSentence } from '../special-rules.ts';
import { boardRules, rewardsOf } from './board-rules.ts';
import { factsOf } from './facts.ts';
import { homeMadeZombies } from './home-made.ts';
import { setUpSteps } from './set-up.ts';
import type { MissionSheet, SheetGoal } from './sheet.ts';
import { inReadingOrder, tokenList } from './token-list.ts';

function goalTree(goal: Goal, names: Names): SheetGoal {
  const steps = subgoalsOf(goal).map((step) => goalTree(step, names));
  // An author's text for a group stands for all of it.
  if (goal.text || steps.length === 0) {
    return { text: goalSentence(goal, names), ordered: false, steps: [] };
  }
  if ('in-order' in goal) return { text: 'Do these in order:', ordered: true, steps };
  const text = 'either' in goal ? 'Do one of these:' : 'Do all of these, in any order:';
  return { text, ordered: false, steps };
}

function goalsOf({ goals }: Mission, names: Names): SheetGoal {
  const [first, second] = goals;
  if (!first) return { text: 'The special rules say how to win.', ordered: false, steps: [] };
  return goalTree(second ? { 'any-order': goals } : first, names);
}

function needsEveryone(goal: Goal): boolean {
  if ('either' in goal) return goal.either.every(needsEveryone);
  if (!('escape' in goal)) return subgoalsOf(goal).some(needsEveryone);
  const terms = typeof goal.escape === 'string' ? { who: goal.escape } : goal.escape;
  return terms.who !== 'remaining' && terms.count === undefined;
}

function defeatOf({ goals, defeat = [], modes, board }: Mission, names: Names): string[] {
  const isStrict = names.catalog.modules.has('second-edition') && !modes.includes('ko');
  return [
    isStrict || goals.some(needsEveryone) ? 'a survivor dies' : 'no survivor is left standing',
    ...board.companions.filter(({ expendable }) => !expendable).map(({ name }) => `${name} dies`),
    ...defeat.map((condition) => conditionsClause([condition], names)),
  ].map(sentence);
}

function spoilersOf(
  { board, notes }: Mission,
  names: Names,
): Pick<MissionSheet, 'objectiveCards' | 'notes'> {
  const cards = board.objectives.flatMap((card) => {
    if (!card.title) return [];
    const play = sentences([
      card.if && `it can be taken only if ${conditionsClause(card.if, names)}`,
      card.xp && `the taker earns ${counted(card.xp, names.point)}`,
      ...rewardsOf(card, names),
    ]);
    const { id, title, provenance } = card;
    return {
      id,
      title,
      place: card.at ?? '',
      text: spaced(card.text?.trim(), play),
      enforced: true,
      provenance,
    };
  });
  const passages = notes.map(({ id, text, then, provenance }) => ({
    id,
    title: noteTitle(id, names),
    text: spaced(text.trim(), then && sentence(effectsClause(then, names))),
    enforced: true,
    provenance,
  }));
  return { objectiveCards: cards, notes: passages };
}

/** Everything that a player needs to set a mission up and play it, in English. */
export function missionSheet(mission: Mission, catalog: Catalog): MissionSheet {
  const { title, code, story, board } = mission;
  const names = namesIn(catalog, mission);
  const rows = board.tiles.map((row) => row.map(parsePlacement));
  const faces = present([
    ...rows.flat().map((tile) => tile?.face),
    ...(board.catacombs?.tiles ?? []),
  ]);
  return {
    language: 'en',
    title,
    code,
    story,
    facts: factsOf(mission, catalog),
    sources: [
      ...(mission.provenance
        ? [{ about: 'mission', provenance: mission.provenance } as const]
        : []),
      ...(board.provenance ? [{ about: 'board', provenance: board.provenance } as const] : []),
    ],
    tiles: inReadingOrder(mission['tiles-needed'] ?? unique(faces)),
    layout: rows.map((row) =>
      row.map((tile) =>
        tile ? spaced(tile.face, tile.turn && `turned ${tile.turn}°`) : EMPTY_SLOT,
      ),
    ),
    tokens: tokenList(board, names),
    setup: setUpSteps(mission, names),
    goals: goalsOf(mission, names),
    defeat: defeatOf(mission, names),
    boardRules: boardRules(board, names),
    specialRules: mission['special-rules'].map((rule) => ({
      id: rule.id,
      title: rule.title,
      text: ruleSentence(rule, names),
      enforced: isEnforced(rule),
      provenance: rule.provenance,
    })),
    rulings: mission.rulings ?? [],
    homeMade: homeMadeZombies(mission, names),
    ...spoilersOf(mission, names),
  };
}
