import { featureTexts } from '../../../features/index.ts';
import type { EventTexts } from '../texts.ts';
import { campaignEvents } from './campaign.ts';
import { combatEvents } from './combat.ts';
import { missionEvents } from './mission.ts';
import { parizEvents } from './pariz.ts';
import { survivorEvents } from './survivors.ts';
import { zombieEvents } from './zombies.ts';

export const EVENTS: EventTexts = {
  ...survivorEvents,
  ...combatEvents,
  ...zombieEvents,
  ...missionEvents,
  ...parizEvents,
  ...campaignEvents,
  ...featureTexts('events'),
};
