import type { ContentKind } from '@shamble/schema';
import type { FunctionComponent } from 'preact';
import { BoardTab } from '../board/board-tab.tsx';
import { CardsTab } from '../deck/cards-tab.tsx';
import { DetailsTab } from '../forms/details-tab.tsx';
import { EntriesTab } from '../forms/entries-tab.tsx';
import { RulesTab } from '../rules/rules-tab.tsx';
import { onDemand } from './on-demand.tsx';

export interface Tab {
  readonly title: string;
  /** The kinds of file that have it. By default, all. */
  readonly kinds?: readonly ContentKind[];
  readonly View: FunctionComponent;
}

/** The workbench's tabs. A file opens on the first that it has. */
export const tabs: readonly Tab[] = [
  { title: 'Board', kinds: ['mission', 'example'], View: BoardTab },
  { title: 'Goals and rules', kinds: ['mission', 'example'], View: RulesTab },
  { title: 'Cards', kinds: ['deck'], View: CardsTab },
  { title: 'Contents', kinds: ['tiles', 'skills', 'survivors', 'zombies'], View: EntriesTab },
  {
    title: 'Play',
    kinds: ['mission', 'deck', 'setup', 'replay'],
    View: onDemand(async () => (await import('../play/play-tab.tsx')).PlayTab),
  },
  {
    title: 'How hard is it?',
    kinds: ['mission', 'deck', 'setup'],
    View: onDemand(async () => (await import('../difficulty/difficulty-tab.tsx')).DifficultyTab),
  },
  {
    title: 'Test',
    kinds: ['example'],
    View: onDemand(async () => (await import('../play/example-tab.tsx')).ExampleTab),
  },
  { title: 'Details', View: DetailsTab },
];
