import { without } from '../../../kernel/piles.ts';
import { teamOf } from '../../core/survivors/team.ts';
import type { Module } from '../../model/module.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { amendSheet, enter, ledgerOf, sheetOf } from './ledger.ts';

export function startingCopiesOf(scene: Scene, survivor: string): readonly CardId[] {
  return ledgerOf(scene).startingCopies[survivor] ?? [];
}

function markStartingCopy(play: Play, holder: string, card: CardId): void {
  enter(play, 'startingCopies', holder, [...startingCopiesOf(play, holder), card]);
}

/** Someone who has both copies of a card parts with the starting one first. */
function releaseStartingCopy(play: Play, holder: string, card: CardId): boolean {
  const copies = startingCopiesOf(play, holder);
  if (!copies.includes(card)) return false;
  enter(play, 'startingCopies', holder, without(copies, card));
  return true;
}

/** A Unique weapon stays on the sheet of whoever last held it, even if they drop it or die. */
function entrust(play: Play, holder: string, card: CardId): void {
  const team = teamOf(play).map(({ id }) => id);
  if (!play.plan.equipment.unique?.includes(card) || !team.includes(holder)) return;
  for (const id of team) {
    const others = without(sheetOf(play, id).unique, card);
    amendSheet(play, id, { unique: id === holder ? [...others, card] : others });
  }
}

/** Follows the cards whose copies a campaign tells apart. */
export const copies: Module = {
  reactions: {
    'card-gained'({ survivor, card, rule }, play) {
      const { equipment, scenario } = play.plan;
      const isNamed = scenario.team.some(
        (member) => member.survivor === survivor && member.cards?.includes(card),
      );
      if (rule === 'setup' && !isNamed && equipment.starting?.includes(card))
        markStartingCopy(play, survivor, card);
      entrust(play, survivor, card);
    },
    'card-passed'({ card, from, to }, play) {
      if (releaseStartingCopy(play, from, card)) markStartingCopy(play, to, card);
      entrust(play, to, card);
    },
    'card-lost': ({ survivor, card }, play) => void releaseStartingCopy(play, survivor, card),
  },
};
