import type { SurvivorSheet } from '@shamble/schema';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { blankSheet } from './sheets.ts';

/** What a mission that is part of a campaign keeps account of. Each map is by survivor. */
export interface CampaignAccount {
  readonly sheets: Readonly<Record<string, SurvivorSheet>>;
  readonly bonusActionsSpent: Readonly<Record<string, number>>;
  /** The danger levels that have earned CXP in this mission. */
  readonly rewardedLevels: Readonly<Record<string, readonly string[]>>;
  /** The cards held that are starting copies. Those have no Keep value. */
  readonly startingCopies: Readonly<Record<string, readonly CardId[]>>;
  /** The Keep rolls have begun. */
  readonly isClosing: boolean;
}

declare module '../../model/table.ts' {
  interface Table {
    ledger?: CampaignAccount;
  }
}

export function ledgerOf({ table }: Scene): CampaignAccount {
  if (!table.ledger) throw new RangeError('The mission is not part of a campaign');
  return table.ledger;
}

export function sheetOf(scene: Scene, survivor: string): SurvivorSheet {
  return ledgerOf(scene).sheets[survivor] ?? blankSheet(survivor);
}

export function enter<Column extends Exclude<keyof CampaignAccount, 'isClosing'>>(
  play: Play,
  column: Column,
  survivor: string,
  value: CampaignAccount[Column][string],
): void {
  const ledger = ledgerOf(play);
  play.table.ledger = { ...ledger, [column]: { ...ledger[column], [survivor]: value } };
}

export function amendSheet(play: Play, survivor: string, changes: Partial<SurvivorSheet>): void {
  enter(play, 'sheets', survivor, { ...sheetOf(play, survivor), ...changes });
}
