import { signal } from '@preact/signals';
import { opening } from '../document/files.ts';

/** The part of the editor that fills a narrow screen. A wide one shows them all. */
export const pane = signal<'design' | 'text' | 'problems'>('design');

/** Whether a wide screen shows the text beside the workbench. */
export const showsText = signal(true);

/** The title of the workbench's tab. A file that has no such tab shows its first. */
export const chosenTab = signal('');

opening.subscribe(() => {
  chosenTab.value = '';
});
