import { contentsOf } from '@shamble/schema';
import { packsWith } from '../library.ts';

export interface StartingHour {
  readonly id: string;
  readonly name: string;
  readonly hour: number;
}

export const startingHours: StartingHour[] = contentsOf(
  packsWith(['pariz'], ['mission']),
  'mission',
).flatMap(({ id, title, clock }) =>
  clock === undefined ? [] : [{ id, name: title, hour: clock }],
);
