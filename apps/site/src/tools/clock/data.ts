import { contentsOf } from '@shamble/schema';
import { sitePacks } from '../library.ts';

export interface StartingHour {
  readonly id: string;
  readonly name: string;
  readonly hour: number;
}

export const startingHours: StartingHour[] = contentsOf(sitePacks('pariz'), 'mission').flatMap(
  ({ id, title, clock }) => (clock === undefined ? [] : [{ id, name: title, hour: clock }]),
);
