import { itemAt } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import type { Module } from '../../model/module.ts';
import type { NoFields } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import { teamOf } from '../survivors/team.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'seal-buildings': NoFields;
    /** Draws for every sealed room that is now joined to these zones. */
    'unseal-buildings': { from: readonly ZoneId[] };
  }
}

/** The zones joined to these by openings and open doors. Barricades part nothing; tunnels join nothing. */
function joinedTo(scene: Scene, origins: readonly ZoneId[]): (zone: ZoneId) => boolean {
  const { shut, buried } = scene.ways.obstacles;
  const { zones } = scene.geometry;
  const isJoined = zones.map(() => false);
  const queue: ZoneId[] = [];
  const reach = (zone: ZoneId): void => {
    if (isJoined[zone] !== false || buried.includes(zone)) return;
    isJoined[zone] = true;
    queue.push(zone);
  };
  origins.forEach(reach);
  for (const zone of queue) {
    for (const step of itemAt(zones, zone).exits) {
      if (!isJoined[step.zone] && !shut.includes(step.border)) reach(step.zone);
    }
  }
  return (zone) => isJoined[zone] === true;
}

export const buildings: Module = {
  frames: {
    'seal-buildings'(_, play) {
      const { zones } = play.geometry;
      // A mall's alleys lie indoors, so its open shops stay sealed until the mall itself opens.
      const openAir = zones.filter(({ indoors, terrain }) => !indoors && terrain !== 'alley');
      const isOpen = joinedTo(play, [
        ...openAir.map(({ id }) => id),
        ...teamOf(play).map(({ zone }) => zone),
      ]);
      const rooms = zones.filter(
        ({ id, indoors, cells }) => indoors && cells.length > 0 && !isOpen(id),
      );
      play.table.sealed = rooms.map(({ id }) => id);
    },
    'unseal-buildings'({ from }, play) {
      const isJoined = joinedTo(play, from);
      const opened = play.table.sealed.filter(isJoined);
      play.table.sealed = play.table.sealed.filter((zone) => !isJoined(zone));
      for (const zone of opened) {
        if (play.ban('spawn', { zone, token: null })) continue;
        play.schedule({ kind: 'draw-spawn', zone, token: null, rule: 'building-spawn' });
      }
    },
  },
};
