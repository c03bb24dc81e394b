import { NOWHERE, type ZoneId } from '../../board/index.ts';
import type { Answer } from '../../model/protocol.ts';
import type { CardId } from '../../model/table.ts';
import type { Tender } from './purse.ts';
import type { Pack } from './skirmish.ts';

/** What a plan has done so far, as bits. Those from `FIRST_JOB` up are dealt out to jobs. */
export const UNLOADED = 1 << 0;
export const BURNT = 1 << 1;
export const HURT = 1 << 2;
export const SEATED = 1 << 3;
export const DRIVING = 1 << 4;
/** In the car that the survivor is to leave in. */
export const ABOARD = 1 << 5;
export const DROVE = 1 << 6;
export const SEARCHED = 1 << 7;
/** The step that the survivor was heading for is done. */
export const ADVANCED = 1 << 8;
/** This bit and the next stand for two weapons taken from the reserve. */
export const DRAWN = 1 << 9;
export const FIRST_JOB = 1 << 11;

export interface Victim {
  readonly pack: Pack;
  /** If not, it soaks up the hits. */
  readonly dies: boolean;
}

/** Hits on one zone. */
export interface Strike {
  /** In the order in which they are hit. */
  readonly victims: readonly Victim[];
  /** The chance of each number of hits. */
  readonly odds: readonly number[];
  /** Killing a Toxic zombie wounds the attacker. */
  readonly splashes: boolean;
}

/** A zone that a car runs through. */
export interface Ram {
  readonly zone: ZoneId;
  readonly victims: readonly Victim[];
  /** A fixed number of hits; without one, half the zombies there. */
  readonly hits: number | undefined;
}

/** Something that a survivor can do in a zone, as the search of a turn sees it. */
export interface Move {
  readonly answer: Answer;
  /** The card to take in hand, if the answer leads to arranging. */
  readonly draws: CardId | undefined;
  readonly cost: number;
  readonly free: Tender;
  /** Each zombie in the zone makes it dearer. */
  readonly tolled: boolean;
  /** A zone that must be free of zombies. */
  readonly clear: ZoneId;
  readonly to: ZoneId;
  readonly needs: number;
  readonly barredBy: number;
  readonly sets: number;
  readonly unsets: number;
  readonly gain: number;
  /** A cost that shrinks with the actions left to deal with what turns up. */
  readonly risk: number;
  readonly xp: number;
  /** Nothing is planned beyond it: what follows is `unknown`, or the survivor is `gone`. */
  readonly after: 'more' | 'unknown' | 'gone';
  readonly strike: Strike | undefined;
  readonly rams: readonly Ram[] | undefined;
}

const NOTHING_FREE: Tender = [];

export function move(answer: Answer, terms: Partial<Move>): Move {
  return {
    answer,
    draws: terms.draws,
    cost: terms.cost ?? 1,
    free: terms.free ?? NOTHING_FREE,
    tolled: terms.tolled ?? false,
    clear: terms.clear ?? NOWHERE,
    to: terms.to ?? NOWHERE,
    needs: terms.needs ?? 0,
    barredBy: terms.barredBy ?? 0,
    sets: terms.sets ?? 0,
    unsets: terms.unsets ?? 0,
    gain: terms.gain ?? 0,
    risk: terms.risk ?? 0,
    xp: terms.xp ?? 0,
    after: terms.after ?? 'more',
    strike: terms.strike,
    rams: terms.rams,
  };
}
