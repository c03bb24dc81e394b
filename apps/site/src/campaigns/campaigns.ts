import { findGame } from '../lib/games.ts';
import { type Entry, entriesOf } from '../packs/entries.ts';

const campaigns = entriesOf('campaign');

/** The campaigns of a mission's own pack that play it. */
export function campaignsWith({ game, content }: Entry<'mission'>): Entry<'campaign'>[] {
  return campaigns.filter(
    (campaign) =>
      campaign.game === game &&
      campaign.content.chapters.some(({ mission }) => mission === content.id),
  );
}

/** The missions that a campaign can name, by id. A later pack's takes an earlier one's place. */
export function missionsOf({ catalog }: Entry<'campaign'>): Map<string, Entry<'mission'>> {
  const games = catalog.packs.flatMap(({ manifest }) => findGame(manifest.id) ?? []);
  return new Map(entriesOf('mission', games).map((entry) => [entry.content.id, entry]));
}
