import { campaignTemplate } from './campaign.ts';
import { deckTemplate } from './deck.ts';
import { missionTemplate } from './mission.ts';
import type { Naming } from './naming.ts';

export const templateKinds = ['mission', 'deck', 'campaign'] as const;
export type TemplateKind = (typeof templateKinds)[number];

const TEMPLATES = { mission: missionTemplate, deck: deckTemplate, campaign: campaignTemplate };

/** The YAML of a small file to start from, valid as it stands. */
export function template(kind: TemplateKind, naming: Naming): string {
  return TEMPLATES[kind](naming);
}
