export { beginCampaign, resumeCampaign } from './play-campaign.ts';
export { builtInCampaign } from './source.ts';
