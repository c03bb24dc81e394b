import { campaignTemplate } from './campaign.ts';
import { deckTemplate } from './deck.ts';
import type { Edition } from './edition.ts';
import { missionTemplate } from './mission.ts';
import type { Naming } from './naming.ts';

export const templateKinds = ['mission', 'deck', 'campaign'] as const;
export type TemplateKind = (typeof templateKinds)[number];

const TEMPLATES = { mission: missionTemplate, deck: deckTemplate, campaign: campaignTemplate };

/** The YAML of a small file to start from, valid as it stands. A campaign is always for PariZ. */
export function template(
  kind: TemplateKind,
  naming: Naming,
  edition: Edition = 'zombicide-1e',
): string {
  return TEMPLATES[kind](naming, edition);
}
