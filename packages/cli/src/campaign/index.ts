export { beginCampaign, resumeCampaign } from './play-campaign.ts';
