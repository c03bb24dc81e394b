import type { Catalog, Seating } from '@shamble/schema';
import type { EventSink, State } from '../../../kernel/contract.ts';
import { Engine } from '../../../kernel/engine.ts';
import { itemAt } from '../../../kernel/piles.ts';
import { rulesOf } from '../../compile/rules.ts';
import { settingOf } from '../../compile/setting.ts';
import type { Playable } from '../../model/plan.ts';
import type { Answer, ZombicideTypes } from '../../model/protocol.ts';
import { Scene, type Setting } from '../../model/scene.ts';
import type { Deal } from '../logic/solver.ts';
import { mentionsOf } from '../mentions.ts';
import { zombiesOff } from './zombies-off.ts';

export type GameState = State<ZombicideTypes>;

/** On a board with more zones than this, an answer counts for more effort. */
const ZONES_OF_A_LARGE_BOARD = 100;
const SEED = 'rehearsal';
const PAUSE = { kind: 'finish', outcome: { result: 'lost', cause: '', rule: '' } } as const;

/** A mission with zombies off, ready to be studied and played. */
export class Rehearsal {
  readonly setting: Setting;
  readonly engine: Engine<ZombicideTypes>;
  /** The work done so far, in answers given to the engine. */
  effort = 0;

  constructor(playable: Playable, catalog: Catalog, seating: Seating = {}) {
    this.setting = settingOf(playable, catalog, seating, zombiesOff);
    this.engine = new Engine(rulesOf(this.setting));
  }

  sceneOf({ world }: GameState): Scene {
    return new Scene(this.setting, world.table);
  }

  spend(answers: number): void {
    const { zones } = this.setting.plan.geometry;
    this.effort += answers * Math.max(1, zones.length / ZONES_OF_A_LARGE_BOARD);
  }

  apply(state: GameState, answer: Answer, sink?: EventSink<ZombicideTypes>): void {
    this.spend(1);
    this.engine.apply(state, answer, sink);
  }

  /** The table once all is laid out, before any rule of the mission has run. */
  laidOut(): Scene {
    const { setUpSteps } = this.setting.hooks;
    const steps = setUpSteps.slice(
      0,
      setUpSteps.findIndex(({ kind }) => kind === 'start-game'),
    );
    const engine = new Engine(Object.assign(rulesOf(this.setting), { opening: [...steps, PAUSE] }));
    const state = engine.start(SEED);
    while (state.decision) engine.apply(state, itemAt(engine.options(state), 0));
    return this.sceneOf(state);
  }

  /** The table as the first turn begins, unless chance or a choice had a say in the mission's rules by then. */
  certainStart(): Scene | undefined {
    const { keys, picksAtRandom } = mentionsOf(this.setting.plan.scenario);
    const variable = [
      'roll',
      'choose',
      'pick',
      'achieved',
      'draw-card',
      'cards',
      'holding',
      'survivors',
      'zombies',
    ];
    if (picksAtRandom || variable.some((key) => keys.has(key))) return undefined;
    const state = this.engine.start(SEED);
    const kind = state.decision?.kind;
    return kind === 'turn' || kind === 'next-survivor' ? this.sceneOf(state) : undefined;
  }

  start(deal: Deal): GameState {
    const state = this.engine.start(SEED);
    const { secrets } = state.world;
    secrets.objectives = secrets.objectives.map((source, place) => deal.get(place) ?? source);
    return state;
  }
}
