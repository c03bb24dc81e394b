import { builtInLibrary } from '@shamble/packs';
import { missionSheet, type SheetGoal } from '@shamble/render';
import { type Catalog, catalogFor, type Mission, parseContent } from '@shamble/schema';
import { missionWith } from './cookbook.ts';

interface Paragraph {
  readonly title?: string | undefined;
  readonly text: string;
}

export function loadMission(lines?: string): { mission: Mission; catalog: Catalog } {
  const mission = parseContent(JSON.stringify(missionWith(lines)));
  if (mission.kind !== 'mission') throw new Error('A recipe must leave its mission a mission.');
  return { mission, catalog: catalogFor(builtInLibrary, mission.uses) };
}

const goalsIn = (goal: SheetGoal): Paragraph[] =>
  goal.steps.length > 0 ? goal.steps.flatMap(goalsIn) : [goal];

function paragraphsOf(lines?: string): Paragraph[] {
  const { mission, catalog } = loadMission(lines);
  const sheet = missionSheet(mission, catalog);
  return [
    ...sheet.setup.map((text) => ({ title: 'Set-up', text })),
    ...goalsIn(sheet.goals),
    ...sheet.defeat.map((text) => ({ title: 'Defeat', text })),
    ...sheet.boardRules,
    ...sheet.specialRules,
    ...sheet.objectiveCards,
  ];
}

const usual = new Set(paragraphsOf().map(({ text }) => text));

/** What the mission's sheet says because of a recipe's lines. */
export function printedFor(lines: string): Paragraph[] {
  return paragraphsOf(lines).filter(({ text }) => !usual.has(text));
}
