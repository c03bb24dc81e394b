import type { Board } from '@shamble/schema';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { Facts } from './facts.ts';
import { type Outline, outlineOf } from './outline.ts';
import { Regions } from './regions.ts';

type Probe = (scene: Scene) => string | number | boolean;

/**
 * What may yet come about on one table, if nothing that has been gained were ever lost. Whatever
 * can really happen is among these facts, so a goal that is not among them is out of reach.
 */
export class Logic extends Facts {
  readonly scene: Scene;
  /** The table is one set-up of many: another may have other survivors, cards and achievements. */
  readonly isFresh: boolean;
  readonly board: Board;
  readonly outline: Outline;
  readonly regions: Regions;
  /** The survivors who stand on the board, without their companions. */
  readonly team: readonly Survivor[];
  /** The cards that a fact would have the team hold. */
  readonly cardsWanted = new Map<number, readonly CardId[]>();
  readonly #probes: [Probe, ReturnType<Probe>][] = [];
  #roads: Regions | undefined;

  constructor(scene: Scene, isFresh = false) {
    super();
    this.isFresh = isFresh;
    this.scene = scene;
    this.board = scene.plan.scenario.board;
    this.outline = outlineOf(scene.plan.scenario);
    this.regions = Regions.onFoot(scene);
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
