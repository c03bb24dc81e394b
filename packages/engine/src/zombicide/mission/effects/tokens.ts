import type { Tokens } from '@shamble/schema';
import { leaveCar, occupantsOf } from '../../core/actions/cars.ts';
import { closeDoor, openDoor } from '../../core/actions/doors.ts';
import { removeToken } from '../../core/tokens.ts';
import type { ZoneName } from '../../model/protocol.ts';
import type { Play } from '../../model/scene.ts';
import type { Token, TokenOf } from '../../model/tokens.ts';
import type { Errand } from '../errand.ts';
import { type EffectTable, SPECIAL } from './table.ts';

declare module '../../model/protocol.ts' {
  interface Events {
    'lock-changed': { token: string; locked: boolean };
    'spawn-changed': { token: string; awake: boolean };
    'token-placed': { token: string; at: ZoneName };
    'exit-moved': { at: ZoneName };
  }
}

function forEachToken<T extends Token>(
  errand: Errand,
  tokens: Tokens,
  applies: (token: Token) => token is T,
  body: (token: T, play: Play) => void,
): void {
  errand.withTokens(tokens, applies, (picked) => {
    for (const token of picked) body(token, errand.play);
  });
}

const isDoor = (token: Token): token is TokenOf<'door'> => token.kind === 'door' && token.inPlay;
const isInPlay = (token: Token): token is Token => token.inPlay;
const isMovable = (token: Token): token is Token => token.kind !== 'door';

function setLock(lock: 'locked' | 'unlocked'): (tokens: Tokens, errand: Errand) => void {
  const applies = (token: Token): token is TokenOf<'door'> | TokenOf<'car'> =>
    'lock' in token && token.lock !== lock;
  return (tokens, errand) =>
    forEachToken(errand, tokens, applies, (token, play) => {
      play.updateToken(token, { lock });
      play.emit({
        kind: 'lock-changed',
        token: token.id,
        locked: lock === 'locked',
        rule: SPECIAL,
      });
    });
}

function setAwake(awake: boolean): (tokens: Tokens, errand: Errand) => void {
  const applies = (token: Token): token is TokenOf<'spawn'> =>
    token.kind === 'spawn' && token.awake !== awake;
  return (tokens, errand) =>
    forEachToken(errand, tokens, applies, (token, play) => {
      play.updateToken(token, { awake });
      play.emit({ kind: 'spawn-changed', token: token.id, awake, rule: SPECIAL });
    });
}

function turnOut(play: Play, token: Token): void {
  if (token.kind === 'car')
    for (const occupant of occupantsOf(play, token.id)) leaveCar(play, occupant);
}

export const tokenEffects: EffectTable<
  'open' | 'close' | 'unlock' | 'lock' | 'start' | 'stop' | 'place' | 'remove' | 'set-exit'
> = {
  open: (tokens, errand) =>
    forEachToken(errand, tokens, isDoor, (door, play) => openDoor(play, door, null, SPECIAL)),
  close: (tokens, errand) =>
    forEachToken(errand, tokens, isDoor, (door, play) => closeDoor(play, door, SPECIAL)),
  unlock: setLock('unlocked'),
  lock: setLock('locked'),
  start: setAwake(true),
  stop: setAwake(false),
  place: ({ tokens, at }, errand) =>
    errand.withTokens(tokens, isMovable, (picked) =>
      errand.withZones(at, (zones) => {
        const { play } = errand;
        picked.forEach((token, index) => {
          const zone = zones[index % zones.length];
          const wasTaken =
            token.kind === 'objective' && (play.secrets.objectives[token.source] ?? -1) < 0;
          if (zone === undefined || wasTaken) return;
          turnOut(play, token);
          play.updateToken(token, {
            zone,
            inPlay: true,
            ...(token.kind === 'token' && { holder: null }),
          });
          play.emit({
            kind: 'token-placed',
            token: token.id,
            at: play.nameOf(zone),
            rule: SPECIAL,
          });
        });
      }),
    ),
  remove: (tokens, errand) =>
    forEachToken(errand, tokens, isInPlay, (token, play) => {
      turnOut(play, token);
      if (isDoor(token)) openDoor(play, token, null, SPECIAL);
      removeToken(play, token, SPECIAL);
    }),
  'set-exit': (place, errand) =>
    errand.withZones(place, (zones) => {
      const { play } = errand;
      play.table.exits = zones;
      for (const zone of zones)
        play.emit({ kind: 'exit-moved', at: play.nameOf(zone), rule: SPECIAL });
    }),
};
