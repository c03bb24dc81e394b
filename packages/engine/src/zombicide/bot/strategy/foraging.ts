import { distinct } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import type { Actor } from '../../model/module.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { Token } from '../../model/tokens.ts';
import { gainFromTidying } from '../gear/arranging.ts';
import type { Kit, Pile, Quartermaster } from '../gear/quartermaster.ts';
import { type Move, move, SEARCHED, SEATED } from '../tactics/moves.ts';
import { tender } from '../tactics/purse.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Jobs } from './jobs.ts';

const FREE_SEARCH = tender('search');
/** Below this, handling cards is not worth an action even if there is nothing else to do. */
const TRIFLE = 0.25;

export function maySearchIn(scene: Scene, survivor: Survivor, zone: ZoneId): boolean {
  if (!scene.zone(zone).indoors) return false;
  const there = { ...survivor, zone };
  return !scene.ban('action', { survivor: there, answer: { kind: 'search' }, countsAs: 'search' });
}

function chanceOfAmbush(pile: Pile): number {
  let [ambushes, all] = [0, 0];
  for (const [{ card }, copies] of pile) {
    all += Math.max(0, copies);
    if (card.ambush) ambushes += Math.max(0, copies);
  }
  return all === 0 ? 0 : ambushes / all;
}

/** What one survivor stands to gain from searches, crates and trades. */
export class Forager {
  readonly #actor: Actor;
  readonly #stores: Quartermaster;
  readonly #kit: Kit;
  readonly #neediest: Kit;
  readonly #deck: Pile;
  readonly #ambushRisk: number;
  /** What drawing several cards multiplies a search's worth by. */
  readonly #cards: number;
  /** The share of a card's worth that there is still time to get from it. */
  readonly #use: number;
  #deckGain: number | undefined;

  constructor(actor: Actor, stores: Quartermaster, deck: Pile, wound: number, isLeaving: boolean) {
    this.#use = isLeaving ? W.leaving : 1;
    const { scene, survivor, profile } = actor;
    this.#actor = actor;
    this.#stores = stores;
    this.#deck = deck;
    this.#kit = stores.kitOf(scene, survivor);
    this.#neediest = this.#kit;
    for (const other of this.#teammates()) {
      const kit = stores.kitOf(scene, other);
      if (kit.strength < this.#neediest.strength) this.#neediest = kit;
    }
    const cards = Math.sqrt(scene.modify('searchCards', profile.searchCards, survivor));
    this.#cards = cards;
    this.#ambushRisk = cards * chanceOfAmbush(deck) * (wound + W.wound / 2);
  }

  addJobs(zone: ZoneId, jobs: Jobs, urgency: number, moves: Move[]): void {
    const { scene, survivor } = this.#actor;
    const search = (answer: Answer, gain: number, risk = 0, barredBy = SEARCHED): void => {
      const terms = { free: FREE_SEARCH, clear: zone, sets: SEARCHED, barredBy, gain, risk };
      moves.push(move(answer, terms));
    };
    if (maySearchIn(scene, survivor, zone))
      search(
        { kind: 'search' },
        this.#cards * (this.#gainFromDeck() + urgency),
        this.#ambushRisk,
        SEARCHED | SEATED,
      );
    for (const token of scene.tokensIn(zone)) {
      const found = this.find(token);
      if (!found || found.gain <= TRIFLE) continue;
      if (token.kind === 'crate')
        moves.push(jobs.once(token.id, found.answer, { gain: found.gain }));
      else search(found.answer, found.gain, token.kind === 'car' ? this.#ambushRisk : 0);
    }
    for (const other of this.#teammates()) {
      if (other.zone !== zone) continue;
      const gain =
        this.#use * W.handle * this.#stores.deal(this.#kit, this.#stores.kitOf(scene, other)).gain;
      const answer = { kind: 'trade', with: other.id } as const;
      if (gain > TRIFLE) moves.push(jobs.once('trade', answer, { gain, barredBy: 0 }));
    }
    const gain =
      zone === survivor.zone
        ? Math.min(W.tidying, W.handle * gainFromTidying(this.#stores, scene, survivor))
        : 0;
    if (gain > TRIFLE) moves.push(jobs.once('tidy', { kind: 'reorganize' }, { gain, barredBy: 0 }));
  }

  /** What a car, a cache or a crate holds for this survivor. */
  find(token: Token): { answer: Answer; gain: number } | undefined {
    const { scene } = this.#actor;
    const { cars, caches } = scene.plan.scenario.board;
    const { armoury } = this.#stores.appraiser;
    if (token.kind === 'crate') {
      const gain = this.#gainFrom(this.#stores.pile(scene, 'epic'));
      return { answer: { kind: 'take-crate' }, gain };
    }
    if (token.kind === 'cache' && caches[token.source]?.access === 'search') {
      const finds = armoury.items(distinct(token.cards)).map((item) => ({
        answer: { kind: 'search', take: item.id } as const,
        gain: this.#gainFrom(new Map([[item, 1]])),
      }));
      return finds.sort((a, b) => b.gain - a.gain)[0];
    }
    const car = token.kind === 'car' && !token.searched ? cars[token.source] : undefined;
    if (!car) return undefined;
    const answer = { kind: 'search-car', car: token.id } as const;
    if (car.holds) {
      const left = armoury.items(car.holds.filter((id) => !this.#isHeld(id)));
      return { answer, gain: this.#gainFrom(new Map(left.map((item) => [item, 1]))) };
    }
    const pile =
      car.kind === 'police'
        ? new Map([...this.#deck].filter(([{ card }]) => card.melee ?? card.ranged ?? card.ambush))
        : this.#stores.pile(scene, car.kind === 'muscle' ? 'epic' : 'pimpmobile');
    return { answer, gain: this.#gainFrom(pile) };
  }

  #gainFromDeck(): number {
    this.#deckGain ??= this.#gainFrom(this.#deck);
    return this.#deckGain;
  }

  #gainFrom(pile: Pile): number {
    return this.#use * W.find * this.#stores.gainFromDraw(pile, this.#kit, this.#neediest);
  }

  #isHeld(card: string): boolean {
    const { survivors } = this.#actor.scene.table;
    return survivors.some(({ hands, reserve }) => hands.includes(card) || reserve.includes(card));
  }

  #teammates(): Survivor[] {
    const { scene, survivor } = this.#actor;
    return scene.table.survivors.filter(
      (other) => other !== survivor && other.status === 'standing' && !other.companion,
    );
  }
}
