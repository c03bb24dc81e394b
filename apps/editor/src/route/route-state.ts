import { computed, signal } from '@preact/signals';
import { board } from '../board/board-state.ts';
import { routeTool, tool } from '../board/tools.ts';
import { fileKey } from '../document/analysis.ts';
import { fullReport } from '../document/full-checks.ts';
import { lastGood } from '../document/last-good.ts';
import { type Leg, legsOf } from './walk.ts';

/** The open mission's verdict. It is stale from a change until the search has run again. */
export const walkthrough = lastGood(fileKey, () => fullReport.value?.walkthrough);

export const showsRoute = computed(() => tool.value === routeTool);

/** The step under the pointer or the focus. */
export const pointedStep = signal<number | undefined>(undefined);

/** A stale walkthrough's zones may be those of another layout, so it is not drawn. */
export const legs = computed((): Leg[] => {
  if (!showsRoute.value) return [];
  const [{ latest, stale }, drawn] = [walkthrough.value, board.value.latest];
  return latest && !stale && drawn ? legsOf(drawn.scene, latest.steps) : [];
});
