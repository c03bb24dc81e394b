import type { SeatingOptions } from '../seating/options.ts';

export interface PlayOptions extends SeatingOptions {
  seed?: string;
  mission?: string;
  bots?: string[];
  /** `false` with `--no-save`. */
  save?: string | false;
  force?: boolean;
}
