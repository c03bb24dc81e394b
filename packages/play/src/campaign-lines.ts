import type {
  Campaign,
  Catalog,
  Interlude,
  Progress,
  Provenance,
  SurvivorSheet,
} from '@shamble/schema';
import { counted } from '@shamble/schema/internal';

type Names = ReadonlyMap<string, { name: string }>;

export const nameIn = (names: Names, id: string): string => names.get(id)?.name ?? id;

export function standInLines(provenance: Provenance | undefined): string[] {
  if (provenance?.source !== 'stand-in') return [];
  return [`Stand-in: ${provenance.note ?? 'this is ours, not the printed text.'}`];
}

function sheetLine(sheet: SurvivorSheet, { survivors, skills, cards }: Catalog): string {
  const bonus = sheet['bonus-actions'];
  const entries = [
    `${sheet.cxp} CXP`,
    ...(bonus > 0 ? [counted(bonus, 'Bonus Action')] : []),
    ...sheet.skills.map((id) => nameIn(skills, id)),
    ...[...sheet.kept, ...sheet.unique].map((id) => `keeps ${nameIn(cards, id)}`),
  ];
  return `  ${nameIn(survivors, sheet.survivor)}: ${entries.join(', ')}`;
}

export function sheetLines(campaign: Campaign, progress: Progress, catalog: Catalog): string[] {
  const { team, achievements, dead } = progress;
  const keywords: Names = new Map(campaign.achievements.map((each) => [each.id, each]));
  const listed = (label: string, names: Names, ids: readonly string[]): string[] =>
    ids.length === 0 ? [] : [`  ${label}: ${ids.map((id) => nameIn(names, id)).join(', ')}`];
  return [
    ...team.map((sheet) => sheetLine(sheet, catalog)),
    ...listed('Achievements', keywords, achievements),
    ...listed('Dead', catalog.survivors, dead),
  ];
}

export function interludeLines({ text, unfolds, provenance }: Interlude): string[] {
  return [text, ...unfolds.map((passage) => passage.text), ...standInLines(provenance)];
}
