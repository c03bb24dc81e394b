import { ContentError } from '@shamble/schema';
import { campaignTemplate } from './campaign.ts';
import { deckTemplate } from './deck.ts';
import { isEdition, type TemplateGame } from './edition.ts';
import { missionTemplate } from './mission.ts';
import type { Naming } from './naming.ts';

export const templateKinds = ['mission', 'deck', 'campaign'] as const;
export type TemplateKind = (typeof templateKinds)[number];

/**
 * The YAML of a small file to start from, valid as it stands. A campaign joins the `missions` of
 * its pack, or else two built-in ones. Throws `ContentError` if the game has no such files.
 */
export function template(
  kind: TemplateKind,
  naming: Naming,
  game: TemplateGame = kind === 'campaign' ? 'zombicide-2e' : 'zombicide-1e',
  missions: readonly string[] = [],
): string {
  if (kind === 'deck') return deckTemplate(naming, game);
  if (!isEdition(game)) throw new ContentError(`Only Zombicide has ${kind}s; ${game} has decks.`);
  return kind === 'mission'
    ? missionTemplate(naming, game)
    : campaignTemplate(naming, game, missions);
}
