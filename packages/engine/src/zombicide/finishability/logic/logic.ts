import type { Board, Choice, Condition, SpecialRule } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { type Fact, Facts, type Need, type Source } from './facts.ts';
import { type Outline, outlineOf } from './outline.ts';
import { Regions } from './regions.ts';

/**
 * Doors need keys, and keys need doors: the kinds of fact lean on one another in circles. So that
 * their files need not, those of the lower layers reach these few of the higher ones through here.
 */
export interface Higher {
  mayHold(logic: Logic, conditions: Condition[] | undefined): Fact;
  mayFail(logic: Logic, conditions: Condition[]): Fact;
  firingsOf(logic: Logic, rule: SpecialRule, index: number): Source[];
  goalsNamed(logic: Logic, id: string): Fact[];
  inTurn(logic: Logic, piece: TokenOf<'door' | 'objective'>): Fact;
  taking(logic: Logic, source: number): Fact;
  emptying(logic: Logic, place: TokenOf<'objective'>): Fact;
  passage(logic: Logic, border: number): Fact;
  breaking(logic: Logic, barricade: TokenOf<'barricade'>): Fact;
  burning(logic: Logic, zones: readonly ZoneId[], gate: Fact): Fact;
  deathTraps(logic: Logic): Map<ZoneId, Need>;
}

type Probe = (scene: Scene) => string | number | boolean;

/**
 * What may yet come about on one table, if nothing that has been gained were ever lost. Whatever
 * can really happen is among these facts, so a goal that is not among them is out of reach.
 */
export class Logic extends Facts {
  readonly scene: Scene;
  readonly higher: Higher;
  /** The table is one set-up of many: another may have other survivors, cards and achievements. */
  readonly isFresh: boolean;
  readonly board: Board;
  readonly outline: Outline;
  readonly traps: ReadonlyMap<ZoneId, Need>;
  readonly regions: Regions;
  /** The survivors who stand on the board, without their companions. */
  readonly team: readonly Survivor[];
  /** The cards that a fact would have the team hold. */
  readonly cardsWanted = new Map<number, readonly CardId[]>();
  /** For each choice that is made only once, the facts that rest on each of its options. */
  readonly forks = new Map<readonly Choice[], Fact[][]>();
  readonly #probes: [Probe, ReturnType<Probe>][] = [];
  #roads: Regions | undefined;

  constructor(scene: Scene, higher: Higher, isFresh: boolean) {
    super();
    this.higher = higher;
    this.isFresh = isFresh;
    this.scene = scene;
    this.board = scene.plan.scenario.board;
    this.outline = outlineOf(scene.plan.scenario);
    this.traps = higher.deathTraps(this);
    this.regions = Regions.onFoot(scene, [...this.traps.keys()]);
    this.team = scene.table.survivors.filter((one) => !one.companion && one.status === 'standing');
  }

  get roads(): Regions {
    this.#roads ??= Regions.byCar(this.scene);
    return this.#roads;
  }

  /** Reads something about the figures or cards, and remembers that the facts depend on it. */
  observe<Value extends ReturnType<Probe>>(probe: (scene: Scene) => Value): Value {
    const value = probe(this.scene);
    this.#probes.push([probe, value]);
    return value;
  }

  /** Whether all that was observed is the same on another table. */
  observesAlike(scene: Scene): boolean {
    return this.#probes.every(([probe, value]) => probe(scene) === value);
  }
}
