import { isNightAt } from '@shamble/engine';

export const HOURS = 24;

export function hourAfter(hour: number, hours: number): number {
  return (hour + hours + HOURS) % HOURS;
}

/** The End Phases still to come before day turns to night, or night to day. */
export function hoursToChange(hour: number): number {
  let hours = 1;
  while (isNightAt(hourAfter(hour, hours)) === isNightAt(hour)) hours++;
  return hours;
}
