import type { Bot, Situation } from '../../kernel/bot.ts';
import { type Engine, isSameAnswer } from '../../kernel/engine.ts';
import { itemAt } from '../../kernel/piles.ts';
import { currentActor } from '../core/actions/turns.ts';
import { teamLevel } from '../core/survivors/experience.ts';
import { agendaOf } from '../finishability/agenda.ts';
import { goalTreeOf } from '../mission/goal-tree.ts';
import { escapeTerms } from '../mission/goals.ts';
import type { Actor } from '../model/module.ts';
import type { Plan } from '../model/plan.ts';
import type { Answer, Decision, ZombicideTypes } from '../model/protocol.ts';
import type { Scene } from '../model/scene.ts';
import type { CardId, Table } from '../model/table.ts';
import {
  appealOfTarget,
  distanceFromTeam,
  highest,
  wantsToReRoll,
  worthOfSkill,
} from './choices.ts';
import { freebie } from './freebies.ts';
import { Appraiser } from './gear/appraiser.ts';
import { Armoury } from './gear/armoury.ts';
import { cardToLose, combination, nextArrangement } from './gear/arranging.ts';
import { Quartermaster } from './gear/quartermaster.ts';
import { bestGuess } from './guessing.ts';
import { mirror } from './mirror.ts';
import { Captain, type Survey } from './strategy/captain.ts';
import type { Course } from './strategy/course.ts';
import { Forager } from './strategy/foraging.ts';
import type { Itinerary } from './strategy/itinerary.ts';
import { Navigator } from './strategy/navigator.ts';
import { Roster, woundCostsOf } from './tactics/fighter.ts';
import { Outlook, type SpawnTable, spawnTableOf } from './tactics/outlook.ts';
import { TurnPlan } from './tactics/turn-plan.ts';
import { Memory } from './tactics/turn-search.ts';
import { WEIGHTS as W } from './weights.ts';

interface Rules {
  readonly engine: Engine<ZombicideTypes>;
  sceneOf(view: Table): Scene;
}

/** What is read from a game's content once, for all its bots. */
interface Lore {
  readonly armoury: Armoury;
  readonly spawns: SpawnTable;
  readonly isAnyDeathFatal: boolean;
}

const lores = new WeakMap<Plan, Lore>();

function loreOf(scene: Scene): Lore {
  const { plan } = scene;
  let lore = lores.get(plan);
  if (!lore) {
    const needsAll = goalTreeOf(plan.scenario).nodes.some(
      ({ goal }) => 'escape' in goal && escapeTerms(goal.escape).who === 'all',
    );
    lore = {
      armoury: new Armoury(plan),
      spawns: spawnTableOf(scene),
      isAnyDeathFatal: needsAll || plan.catalog.modules.has('second-edition'),
    };
    lores.set(plan, lore);
  }
  return lore;
}

/** Moves after which a plan may still hold. */
const FORESEEN: readonly Answer['kind'][] = ['move', 'melee', 'ranged', 'reload'];

class Player {
  readonly #rules: Rules;
  readonly #seed: string;
  readonly #lore: Lore;
  readonly #stores: Quartermaster;
  readonly #roster: Roster;
  readonly #captain: Captain;
  readonly #death: number;
  readonly #memory = new Memory();
  #round: Survey | undefined;
  #course: Course | undefined;
  #plan: TurnPlan | undefined;
  #toDraw: CardId | undefined;
  #passes: Answer[] = [];
  #guesses = 0;

  constructor(rules: Rules, seed: string, scene: Scene) {
    this.#rules = rules;
    this.#seed = seed;
    this.#lore = loreOf(scene);
    this.#stores = new Quartermaster(new Appraiser(this.#lore.armoury, scene));
    this.#death = this.#lore.isAnyDeathFatal ? W.fatalDeath : W.death;
    this.#roster = new Roster(() => this.#death);
    this.#captain = new Captain(this.#stores, this.#roster);
  }

  choose(situation: Situation<ZombicideTypes>, scene: Scene): Answer {
    const { decision, options } = situation;
    const wish = this.#wish(scene, decision, options);
    const legal = wish && options.find((option) => option === wish || isSameAnswer(option, wish));
    return legal ?? this.#guess(situation) ?? itemAt(options, 0);
  }

  #wish(scene: Scene, decision: Decision, options: readonly Answer[]): Answer | undefined {
    const stores = this.#stores;
    switch (decision.kind) {
      case 'turn':
        return this.#act(currentActor(scene), options);
      case 'arrange':
        return this.#arrange(scene, decision, options);
      case 'next-survivor':
      case 'riposte':
        return options[0];
      case 'lose-card':
        return cardToLose(stores, scene, scene.survivor(decision.survivor));
      case 'cancel-wound':
        return options[0];
      case 're-roll':
        return { kind: wantsToReRoll(scene, decision) ? 'accept' : 'decline' };
      case 'resurrect':
        return { kind: 'accept' };
      case 'route-zombie':
        return highest(options, (option) => distanceFromTeam(scene, option));
      case 'assign-hit':
        return highest(options, (option) =>
          appealOfTarget(
            scene,
            this.#survey(scene).outlook,
            decision,
            option,
            this.#course?.prizeFor ?? (() => 0),
          ),
        );
      case 'assign-wound':
        return highest(options, (option) => {
          if (option.kind !== 'survivor') return 0;
          const survivor = scene.survivor(option.survivor);
          const [cost = 0] = woundCostsOf(scene, survivor, this.#death);
          return -cost - stores.kitOf(scene, survivor).worth / 100;
        });
      case 'choose-skill':
        return highest(options, (option) =>
          option.kind === 'skill'
            ? worthOfSkill(scene, scene.survivor(decision.survivor), option.skill)
            : 0,
        );
      default:
        return undefined;
    }
  }

  #guess(situation: Situation<ZombicideTypes>): Answer | undefined {
    const stepsLeft = (scene: Scene): number => {
      const { now, later, winnable } = agendaOf(scene);
      return winnable ? now.length + later.length : Infinity;
    };
    const oracle = { ...this.#rules, stores: this.#stores, stepsLeft };
    return bestGuess(oracle, situation, `${this.#seed}/${this.#guesses++}`);
  }

  #survey(scene: Scene): Survey {
    const known = this.#round;
    if (known?.outlook.round === scene.table.round && known.outlook.level === teamLevel(scene))
      return known;
    this.#round = {
      outlook: new Outlook(scene, this.#lore.spawns),
      deck: this.#stores.pile(scene),
    };
    return this.#round;
  }

  #act(actor: Actor, options: readonly Answer[]): Answer {
    const current = this.#plan?.catchUp(actor) ? this.#plan : undefined;
    const plan =
      current ?? this.#makePlan(actor, this.#captain.read(actor.scene, agendaOf(actor.scene)));
    const free =
      combination(this.#stores, options) ?? freebie(actor, options, this.#stores.appraiser.wanted);
    if (free) {
      this.#plan = plan;
      return free;
    }
    const move = plan.bestMove(actor, options);
    const answer = move?.answer ?? { kind: 'end-turn' };
    this.#plan = FORESEEN.includes(answer.kind) ? plan : undefined;
    this.#toDraw = move?.draws;
    if (answer.kind === 'trade') {
      const { scene, survivor } = actor;
      const partner = scene.table.survivors.find(({ id }) => id === answer.with);
      const kits =
        partner &&
        ([this.#stores.kitOf(scene, survivor), this.#stores.kitOf(scene, partner)] as const);
      this.#passes = kits ? [...this.#stores.deal(...kits).passes] : [];
    }
    return answer;
  }

  #makePlan(actor: Actor, itinerary: Itinerary): TurnPlan {
    const { scene, survivor } = actor;
    const survey = this.#survey(scene);
    const { outlook } = survey;
    const [wound = 0] = this.#roster.fighter(scene, survivor).woundCosts;
    const forager = new Forager(actor, this.#stores, survey.deck, wound, itinerary.isLeaving);
    const briefing = this.#captain.briefingFor(scene, survivor, itinerary, survey, forager);
    const course = new Navigator(actor, briefing, this.#stores, survey, forager);
    this.#course = course;
    return new TurnPlan(actor, { course, outlook, roster: this.#roster, memory: this.#memory });
  }

  #arrange(scene: Scene, decision: Decision<'arrange'>, options: readonly Answer[]): Answer {
    const pass = this.#passes.shift();
    if (pass && options.some((option) => isSameAnswer(option, pass))) return pass;
    this.#passes = [];
    const answer = nextArrangement(
      this.#stores,
      scene,
      scene.survivor(decision.survivor),
      options,
      this.#toDraw,
    );
    if (answer.kind === 'done') this.#toDraw = undefined;
    return answer;
  }
}

/** Plays every seat of a Zombicide game, from nothing but what lies face up. */
export function referenceBot(rules: Rules, seed: string): Bot<ZombicideTypes> {
  let player: Player | undefined;
  let table: Table | undefined;
  return {
    choose(situation) {
      table = mirror(situation.view, table);
      const scene = rules.sceneOf(table);
      player ??= new Player(rules, seed, scene);
      return player.choose(situation, scene);
    },
  };
}
