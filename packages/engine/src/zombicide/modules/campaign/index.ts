import type { CampaignSeating } from '@shamble/schema';
import type { Feature, Module, ModuleMaker } from '../../model/module.ts';
import { copies } from './copies.ts';
import { keeping } from './keeping.ts';
import { rewards } from './rewards.ts';
import { unpacking } from './unpacking.ts';

function remembering(achievements: readonly string[]): Module {
  return {
    setUp({ table }) {
      table.story = { ...table.story, achievements };
    },
  };
}

function openingLedger({ sheets }: CampaignSeating): Module {
  return {
    setUp({ table }) {
      table.ledger = {
        sheets: Object.fromEntries(sheets.map((sheet) => [sheet.survivor, sheet])),
        bonusActionsSpent: {},
        rewardedLevels: {},
        startingCopies: {},
        isClosing: false,
      };
    },
  };
}

/** What a mission takes in from a campaign, and leaves to it. Played alone, it has none of this. */
const modules: ModuleMaker = ({ seating: { achievements, campaign: terms } }) => [
  ...(achievements ? [remembering(achievements)] : []),
  ...(terms ? [openingLedger(terms), rewards(terms), copies, unpacking(terms), keeping] : []),
];

export const campaign: Feature = {
  modules,
  opens({ plan: { catalog } }) {
    if (!catalog.modules.has('campaign')) return [];
    const cards = [...catalog.cards.values()].filter(({ keep }) => keep).map(({ id }) => id);
    const abilities = [...catalog.skills.keys()].map((skill) => ({ skill }));
    return [
      { change: { kind: 'take', cards }, help: 'campaign' },
      { change: { kind: 'abilities', abilities }, help: 'campaign' },
    ];
  },
};
