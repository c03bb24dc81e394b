import { LEVEL_THRESHOLDS, teamLevel } from '../../core/survivors/experience.ts';
import { goalTreeOf } from '../../mission/goal-tree.ts';
import { escapeTerms } from '../../mission/goals.ts';
import type { Actor } from '../../model/module.ts';
import type { Plan } from '../../model/plan.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { Appraiser } from '../gear/appraiser.ts';
import { Armoury } from '../gear/armoury.ts';
import { Larder } from '../gear/larder.ts';
import { Quartermaster } from '../gear/quartermaster.ts';
import { effortFrom } from '../route/atlas.ts';
import { Bearings } from '../route/bearings.ts';
import type { Itinerary } from '../route/itinerary.ts';
import { Navigator } from '../route/navigator.ts';
import { isDeckSearch } from '../route/steps.ts';
import { Roster } from './fighter.ts';
import { Lures } from './lures.ts';
import { Outlook, type SpawnTable, spawnTableOf } from './outlook.ts';
import { Pack } from './pack.ts';
import type { Member, Reading, Treasure } from './reading.ts';
import { safeWayAlong } from './safe-way.ts';

/** What drawing one card counts for, in zones of walking by the whole team. */
const EFFORT_OF_A_DRAW = 0.5;
const TREASURE = { leastGain: 2, farthest: 10, headStart: 3 };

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
      isAnyDeathFatal:
        needsAll || (plan.catalog.modules.has('second-edition') && !plan.modes.has('ko')),
    };
    lores.set(plan, lore);
  }
  return lore;
}

/** What the decks may bring. It is counted once a round, and again when zombie cards are drawn. */
interface Survey {
  readonly round: number;
  readonly cardsDrawn: number;
  readonly outlook: Outlook;
  readonly larder: Larder;
  readonly packIn: (Pack | undefined)[];
}

/** Reads the table for each decision of one game, and keeps what has not changed. */
export class Reader {
  readonly stores: Quartermaster;
  readonly roster = new Roster();
  readonly #lore: Lore;
  readonly #navigator: Navigator;
  #survey: Survey | undefined;
  #itinerary: Itinerary | undefined;

  constructor(scene: Scene) {
    this.#lore = loreOf(scene);
    this.stores = new Quartermaster(new Appraiser(this.#lore.armoury, scene));
    this.#navigator = new Navigator(this.stores);
  }

  read({ scene, survivor, profile, turn }: Actor): Reading {
    const itinerary = this.#navigator.itineraryFor(scene, survivor);
    const survey = this.#surveyOf(scene, itinerary);
    const { outlook, larder, packIn } = survey;
    const self = this.#member(scene, survivor);
    const mates: Member[] = [];
    const team = [survivor];
    let [neediest, teamDamage] = [self.kit, self.fighter.damage];
    for (const other of scene.table.survivors) {
      if (other === survivor || other.status !== 'standing') continue;
      if (other.companion && (other.leader === null || other.leader === survivor.id)) continue;
      const mate = this.#member(scene, other);
      mates.push(mate);
      if (other.companion) continue;
      team.push(other);
      if (mate.kit.strength < neediest.strength) neediest = mate.kit;
      teamDamage = Math.max(teamDamage, mate.fighter.damage);
    }

    const { chores } = itinerary.checklist;
    let drawsToGo = 0;
    for (const { step } of chores)
      if (isDeckSearch(step)) drawsToGo = Math.max(drawsToGo, larder.drawsFor(step));
    const bearings = new Bearings(scene, survivor, team, itinerary);
    const work = bearings.work + EFFORT_OF_A_DRAW * drawsToGo;
    this.#navigator.noteWork(work, scene.table.round);
    const packs = packsOf(scene, survey);
    const others = mates.map(({ zone }) => zone);
    return {
      scene,
      survivor,
      profile,
      turn,
      walking: scene.ways.walking,
      self,
      mates,
      neediest,
      teamDamage,
      xpToSpare: (LEVEL_THRESHOLDS[outlook.level + 1] ?? Infinity) - survivor.xp - 1,
      isAnyDeathFatal: this.#lore.isAnyDeathFatal,
      packs,
      packIn,
      lures: new Lures(scene, survivor, others),
      outlook,
      stores: this.stores,
      larder,
      treasure: this.#treasureFor(scene, self, itinerary, larder),
      itinerary,
      bearings,
      safeWay: bearings.next && safeWayAlong(bearings.next, itinerary.atlas, packs, outlook),
      hunts: chores.map(({ step }) => step).filter(({ kind }) => kind === 'kill'),
      drawsToGo,
      work,
      stalled: this.#navigator.stalled,
    };
  }

  #member(scene: Scene, survivor: Survivor): Member {
    return {
      survivor,
      zone: survivor.zone,
      fighter: this.roster.fighter(scene, survivor),
      kit: this.stores.kitOf(scene, survivor),
      isWaiting: !survivor.hasActed && !survivor.companion,
    };
  }

  #surveyOf(scene: Scene, itinerary: Itinerary): Survey {
    const { round, spawnDiscards } = scene.table;
    const known = this.#survey;
    const hasNewChores = itinerary.checklist !== this.#itinerary?.checklist;
    this.#itinerary = itinerary;
    const isSameRound = known?.round === round;
    const larder = isSameRound && !hasNewChores ? known.larder : new Larder(scene, this.stores);
    const isCurrent =
      isSameRound &&
      known.cardsDrawn === spawnDiscards.length &&
      known.outlook.level === teamLevel(scene);
    this.#survey = {
      round,
      cardsDrawn: spawnDiscards.length,
      larder,
      outlook: isCurrent ? known.outlook : new Outlook(scene, this.#lore.spawns),
      packIn: isCurrent ? known.packIn : scene.table.zombies.map(() => undefined),
    };
    return this.#survey;
  }

  #treasureFor(
    scene: Scene,
    { kit, zone }: Member,
    { atlas }: Itinerary,
    larder: Larder,
  ): Treasure | undefined {
    let best: Treasure | undefined;
    let toBeat = 0;
    for (const token of scene.table.tokens) {
      if (token.kind !== 'car' && token.kind !== 'crate' && token.kind !== 'cache') continue;
      const walk = effortFrom(atlas.fieldTo([zone]), token.zone);
      const find = walk <= TREASURE.farthest && larder.findAt(scene, token, kit);
      const gain = find ? this.stores.gainFromDraw(find.pile, kit) : 0;
      const appeal = gain / (TREASURE.headStart + walk);
      if (gain < TREASURE.leastGain || appeal <= toBeat) continue;
      [best, toBeat] = [{ field: atlas.fieldTo([token.zone]), gain }, appeal];
    }
    return best;
  }
}

function packsOf(scene: Scene, { outlook, packIn }: Survey): Pack[] {
  const packs: Pack[] = [];
  scene.table.zombies.forEach((groups, zone) => {
    const known = packIn[zone];
    const isKnown = known?.groups === groups;
    const pack = groups.length > 0 && (isKnown ? known : new Pack(scene, outlook, zone, groups));
    packIn[zone] = pack || undefined;
    if (pack) packs.push(pack);
  });
  return packs;
}
