import { type Car, type Door, listOf, type Marker } from '@shamble/schema';
import type { MessageKey, Values } from '../../languages/language.ts';
import { conditionsClause } from '../conditions.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../phrases.ts';

/** A sentence about a token, which its message calls `it`. */
export type Claim = [key: MessageKey, values?: Values, reading?: Reading];
export type Claims = (Claim | false | 0 | '' | undefined)[];

/** Who and what gets through a door or a gap. */
export function crossingClaims(door: Door): Claims {
  const { kind, open = false, at, only, sight, cars } = door;
  return [
    kind === 'gap' && ['piece.gap', { open }, 'the'],
    door['one-way'] && ['piece.one-way', { at }, 'the'],
    only && [`piece.only.${only}`, {}, 'the'],
    sight && [`piece.sight.${sight}`, {}, 'the'],
    cars && [`piece.cars.${cars}`, {}, 'the'],
  ];
}

/** What a token keeps out of its zone. */
export function blockingClaims({ blocks, occupants = 'stay' }: Marker, names: Names): Claims {
  const { language, say } = names;
  const movers = listOf(blocks).flatMap((what) => (what === 'sight' ? [] : say(`blocked.${what}`)));
  return [
    movers.length > 0 && ['piece.blocks', { movers: language.list(movers) }, 'any'],
    listOf(blocks).includes('zombies') && ['piece.blocks-spawns', {}, 'any'],
    movers.length > 0 &&
      occupants !== 'stay' && [
        `piece.occupants.${occupants}`,
        {
          movers: language.list(
            movers.filter((mover) => occupants === 'die' || mover !== say('blocked.cars')),
          ),
        },
        'any',
      ],
    listOf(blocks).includes('sight') && ['piece.blocks-sight', {}, 'any'],
  ];
}

/** What sets a car apart from those of the game. */
export function vehicleClaims(
  { seats, speed, indoors, if: conditions }: Car,
  names: Names,
): Claims {
  return [
    seats && ['piece.car-seats', { seats }],
    speed && ['piece.car-speed', { speed }],
    indoors && ['piece.car-indoors'],
    conditions && ['piece.car-if', { condition: conditionsClause(conditions, names) }],
  ];
}
