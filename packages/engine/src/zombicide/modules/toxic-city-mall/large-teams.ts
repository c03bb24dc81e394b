import { distinct } from '../../../kernel/piles.ts';
import { startingDeal } from '../../core/set-up.ts';
import { nothing } from '../../model/changes.ts';
import type { Feature } from '../../model/module.ts';
import { type Module, type ModuleMaker, refusal } from '../../model/module.ts';
import type { Frame, NoFields } from '../../model/protocol.ts';
import type { Play } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { extraSpawns } from './extra-spawns.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'choose-extra-weapons': NoFields;
  }
  interface Decisions {
    'extra-weapon': { cards: readonly CardId[] };
  }
}

declare module '../../model/table.ts' {
  interface Table {
    /** What a large team has chosen to add to the starting cards. */
    extraWeapons?: readonly CardId[];
  }
}

const USUAL_TEAM = 6;

/** Every second survivor past the sixth adds one of the usual weapons. Spare cards arm the rest. */
function askForWeapon(frame: Frame<'choose-extra-weapons'>, play: Play): void {
  const { printed, takers } = startingDeal(play);
  const { extraWeapons = [], firstSeat } = play.table;
  const due = Math.min(
    Math.floor((takers.length - USUAL_TEAM) / 2),
    takers.length - printed.length,
  );
  if (printed.length === 0 || extraWeapons.length >= due) return;
  // Whoever always takes the first choice gets one of each.
  const next = extraWeapons.length % printed.length;
  const cards = distinct([...printed.slice(next), ...printed]);
  play.ask({ kind: 'extra-weapon', seat: firstSeat, cards });
  play.schedule(frame);
}

const modules: ModuleMaker = ({ teamSize }) => {
  const module: Module = {
    steps: [{ before: 'equip-team', frame: { kind: 'choose-extra-weapons' } }],
    frames: { 'choose-extra-weapons': askForWeapon },
    questions: {
      'extra-weapon': {
        otherwise: refusal('large-teams', 'Pick one of the usual starting weapons.'),
        options: ({ cards }) => cards.map((card) => ({ kind: 'card', card })),
        resolve(answer, _, { table }) {
          if (answer.kind === 'card')
            table.extraWeapons = [...(table.extraWeapons ?? []), answer.card];
        },
      },
    },
    modifiers: {
      startingCards: (cards, _, { table }) => [...cards, ...(table.extraWeapons ?? [])],
    },
  };
  return teamSize > USUAL_TEAM ? [module, extraSpawns(Math.ceil((teamSize - USUAL_TEAM) / 2))] : [];
};

export const largeTeams: Feature = { modules, opens: nothing };
