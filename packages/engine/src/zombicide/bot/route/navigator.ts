import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor, Table } from '../../model/table.ts';
import type { Token } from '../../model/tokens.ts';
import type { Inventories } from '../gear/inventories.ts';
import { type Checklist, checklistOf } from './checklist.ts';
import { Itinerary } from './itinerary.ts';

/** After so many rounds without progress, the checklist is drawn up anew in every round. */
const PATIENCE = 2;
/** Less than this is not progress, in zones of walking. */
const A_STEP_FORWARD = 0.5;

/** Mixes a number into a fingerprint. */
const mix = (print: number, value: number | boolean): number =>
  (Math.imul(print, 31) + Number(value) + 1) | 0;

const printOfText = (text: string): number =>
  [...text].reduce((print, letter) => mix(print, letter.charCodeAt(0)), 0);

function printOfToken(token: Token): number {
  const print = mix(0, token.inPlay);
  if (token.kind === 'switch') return mix(print, token.on);
  if (token.kind === 'objective') return mix(print, token.faceDown);
  if (token.kind === 'token') return mix(print, token.holder === null ? token.zone : -2);
  return 'lock' in token ? mix(print, token.lock.length) : print;
}

/** Fingerprints of a table's tokens and story: of what bears on the mission, and on the ways alone. */
function printsOf(scene: Scene): { mission: number; ways: number } {
  const { tokens, story, exits, layout } = scene.table;
  const { limits } = scene.ways.obstacles;
  const { counters, flags, reached } = story;
  let mission = printOfText(JSON.stringify([counters, flags, reached, exits, layout]));
  let ways = limits ? printOfText(JSON.stringify(limits)) : 0;
  for (const token of tokens) {
    if (token.kind === 'door') ways = mix(ways, token.open);
    if (token.kind === 'barricade') ways = mix(ways, token.state.length);
    else mission = mix(mission, printOfToken(token));
  }
  return { mission, ways };
}

/**
 * Keeps the itinerary up to date. The finishability search is dear, so it runs only when something
 * has changed that it might care about. That is told by value: a caller may copy the table.
 */
export class Navigator {
  /** The rounds since the team last came nearer to its goals. */
  stalled = 0;
  readonly #inventories: Inventories;
  #seen: Pick<Table, 'tokens' | 'story'> | undefined;
  #prints = { mission: 0, ways: 0 };
  #basis = { mission: 0, ways: 0, team: 0, round: 0 };
  #checklist: Checklist | undefined;
  #itinerary: Itinerary | undefined;
  #rooms: readonly ZoneId[] = [];
  #record = { work: Infinity, round: 0 };

  constructor(inventories: Inventories) {
    this.#inventories = inventories;
  }

  itineraryFor(scene: Scene, survivor: Survivor): Itinerary {
    const { tokens, story, round } = scene.table;
    if (this.#seen?.tokens !== tokens || this.#seen.story !== story) {
      this.#seen = { tokens, story };
      this.#prints = printsOf(scene);
    }
    const { mission, ways } = this.#prints;
    const before = this.#basis;
    const hasNewWays = ways !== before.ways;
    let checklist = this.#checklist;
    if (
      !checklist ||
      mission !== before.mission ||
      this.#printOfTeam(scene) !== before.team ||
      (hasNewWays && checklist.hingesOnDoors) ||
      (round !== before.round && this.stalled >= PATIENCE)
    ) {
      checklist = checklistOf(scene);
      this.#inventories.want(checklist.wanted);
      this.#checklist = checklist;
      this.#rooms = Itinerary.roomsOf(scene, survivor);
      if (mission !== before.mission) this.#record = { work: Infinity, round };
    }
    if (hasNewWays || this.#itinerary?.checklist !== checklist) {
      this.#itinerary = new Itinerary(scene, survivor, checklist, this.#rooms);
      this.#basis = { mission, ways, team: this.#printOfTeam(scene), round };
    }
    return this.#itinerary;
  }

  noteWork(work: number, round: number): void {
    if (work < this.#record.work - A_STEP_FORWARD) this.#record = { work, round };
    this.stalled = round - this.#record.round;
  }

  #printOfTeam(scene: Scene): number {
    let [print, wanted, canOpen] = [0, 0, false];
    for (const survivor of scene.table.survivors) {
      const isThere = survivor.status === 'standing';
      print = mix(mix(print, isThere), survivor.leader !== null);
      if (!isThere) continue;
      const kit = this.#inventories.kitOf(scene, survivor);
      wanted += kit.wanted;
      canOpen ||= kit.opens;
    }
    return mix(mix(print, wanted), canOpen);
  }
}
