import type { Effect, Marker, Place } from '@shamble/schema';
import { itemAt } from '../../kernel/piles.ts';
import type { ZoneId } from '../board/index.ts';
import { carsIn } from '../core/actions/cars.ts';
import { zombiesIn } from '../core/zombies/horde.ts';
import type { Change, Opening } from '../model/changes.ts';
import type { Module, ModuleMaker } from '../model/module.ts';
import type { Play, Scene } from '../model/scene.ts';
import type { Network } from '../model/ways.ts';
import { blocks } from './borders.ts';
import { causesIn } from './causes.ts';

declare module '../model/protocol.ts' {
  interface Frames {
    /** Deals with those in a zone where a token has come. `source` is its place in the board's list. */
    'clear-zone': { source: number; zone: ZoneId };
  }
}

const turnsOut = ({ occupants = 'stay' }: Marker): boolean => occupants !== 'stay';

/** What becomes of a zone's occupants, in the mission's own words. */
function fateIn(scene: Scene, zone: ZoneId, marker: Marker): Effect[] {
  const refuge = (network: Network): Place | undefined => {
    const within = network.neighbours(zone).map((next) => scene.nameOf(next));
    return marker.occupants === 'flee' && within.length > 0
      ? { within, pick: 'chosen' }
      : undefined;
  };
  const effects: Effect[] = [];
  if (blocks(marker, 'cars') && marker.occupants === 'die')
    effects.push(...carsIn(scene, zone).map(({ id }) => ({ remove: id })));
  if (blocks(marker, 'zombies') && zombiesIn(scene.table, zone) > 0) {
    const [here, to] = [scene.nameOf(zone), refuge(scene.ways.zombies.walking)];
    effects.push(to ? { 'move-zombies': { in: here, to } } : { 'remove-zombies': { in: here } });
  }
  if (!blocks(marker, 'survivors')) return effects;
  const to = refuge(scene.ways.walking);
  for (const { id: who, car, leader } of scene.standingIn(zone)) {
    if (car !== null && !blocks(marker, 'cars')) continue;
    if (!to) effects.push({ eliminate: who });
    else if (leader === null) effects.push({ 'move-survivors': { who, to } });
  }
  return effects;
}

function changesBy(marker: Marker, at: Place): Change[] {
  const flees = marker.occupants === 'flee';
  const changes: (Change | false)[] = [
    blocks(marker, 'cars') && !flees && { kind: 'remove', tokens: { kind: 'car', in: at } },
    blocks(marker, 'zombies') && { kind: 'remove-zombies', zombie: 'any', at },
    blocks(marker, 'zombies') &&
      flees && { kind: 'move-zombies', zombie: 'any', at: { 'next-to': at } },
    blocks(marker, 'survivors') && { kind: 'wound', who: { in: at } },
    blocks(marker, 'survivors') &&
      flees && { kind: 'move', who: { in: at }, at: { 'next-to': at } },
  ];
  return changes.filter((change) => change !== false);
}

function clearZone(play: Play, source: number, zone: ZoneId): void {
  const marker = itemAt(play.plan.scenario.board.tokens, source);
  const effects = fateIn(play, zone, marker);
  if (effects.length > 0)
    play.schedule({ kind: 'run-effects', title: marker.label, effects, scope: {} });
}

const turningOut: Module = {
  opens: ({ plan: { scenario } }): Opening[] =>
    causesIn(scenario, 'place')
      .flatMap(({ at }) =>
        scenario.board.tokens.filter(turnsOut).flatMap((marker) => changesBy(marker, at)),
      )
      .map((change) => ({ change })),
  frames: { 'clear-zone': ({ source, zone }, play) => clearZone(play, source, zone) },
  reactions: {
    'token-placed'({ token: id }, play) {
      const token = play.table.tokens.find((each) => each.id === id);
      if (
        token?.kind === 'token' &&
        turnsOut(itemAt(play.plan.scenario.board.tokens, token.source))
      )
        play.schedule({ kind: 'clear-zone', source: token.source, zone: token.zone });
    },
  },
};

/** What a token's `occupants` means. */
export const occupants: ModuleMaker = ({ scenario }) =>
  scenario.board.tokens.some(turnsOut) ? [turningOut] : [];
