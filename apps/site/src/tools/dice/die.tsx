import type { DiceFace } from '@shamble/engine';
import type { ComponentChildren } from 'preact';

/** Jaws, an arrow and a gravestone. */
const DRAWINGS: Record<DiceFace, string> = {
  hungry: 'M3 4h18l-3 7-3-5-3 5-3-5-3 5zM3 20v-7l3 5 3-5 3 5 3-5 3 5 3-5v7z',
  wandering: 'M3 9h10V4l8 8-8 8v-5H3z',
  dead: 'M5 21V10a7 7 0 0 1 14 0v11zM11 7v3H8v2h3v6h2v-6h3v-2h-3V7z',
};

export function Die({ face }: { face: DiceFace }): ComponentChildren {
  return (
    <svg class="die" data-face={face} viewBox="0 0 24 24" role="img" aria-label={face}>
      <path d={DRAWINGS[face]} fill-rule="evenodd" />
    </svg>
  );
}
