import type { ZoneId } from '../../../board/index.ts';
import type { Module } from '../../../model/module.ts';
import type { NoFields } from '../../../model/protocol.ts';
import type { Scene } from '../../../model/scene.ts';

declare module '../../../model/table.ts' {
  interface Table {
    /** What the clock shows, from 0 to 23. */
    hour?: number;
  }
}

declare module '../../../model/hook-points.ts' {
  interface Modifiers {
    /** Whether it is night in one zone, given whether the clock shows night. */
    nightIn: [boolean, ZoneId];
  }
}

declare module '../../../model/protocol.ts' {
  interface Frames {
    'advance-clock': NoFields;
  }
  interface Events {
    'clock-advanced': { hour: number; night: boolean };
  }
}

const DAWN = 7;
const DUSK = 19;
const HOURS = 24;

export const isNightAt = (hour: number): boolean => hour < DAWN || hour >= DUSK;

export function isNightIn(scene: Scene, zone: ZoneId): boolean {
  const isNight = scene.modify('nightIn', scene.modify('night', false, null), zone);
  return isNight && !scene.modify('daylight', false, zone);
}

export function clock(start: number): Module {
  return {
    setUp({ table }) {
      table.hour = start;
    },
    modifiers: { night: (_night, _, { table }) => isNightAt(table.hour ?? start) },
    steps: [{ before: 'end-round', frame: { kind: 'advance-clock' } }],
    frames: {
      'advance-clock'(_, play) {
        const hour = ((play.table.hour ?? start) + 1) % HOURS;
        play.table.hour = hour;
        play.emit({ kind: 'clock-advanced', hour, night: isNightAt(hour), rule: 'clock' });
      },
    },
  };
}
