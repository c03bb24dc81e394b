import { type AttackKind, type Catalog, contentSchemas } from '@shamble/schema';
import { Chance } from '../../kernel/chance.ts';
import { Engine } from '../../kernel/engine.ts';
import { copiesOf, itemAt } from '../../kernel/piles.ts';
import { rulesOf } from '../compile/rules.ts';
import { settingOf } from '../compile/setting.ts';
import { attacksOf } from '../core/combat/attacks.ts';
import { type Successes, volleyOf } from '../core/combat/rolling.ts';
import { groupsIn } from '../core/zombies/horde.ts';
import type { Attack } from '../model/combat.ts';
import type { ModuleMaker } from '../model/module.ts';
import { worksFrom } from '../model/profile.ts';
import type { Answer, Frame, ZombicideTypes } from '../model/protocol.ts';
import { Scene, type Setting } from '../model/scene.ts';
import type { CardId, Survivor, Table, World } from '../model/table.ts';
import { tryOut } from '../queries/try-out.ts';

/** `dark` is a dark zone of the second edition. */
export type Light = 'day' | 'night' | 'dark';

/** An attack that a player has in mind, and what stands in the zone at which it is aimed. */
export interface AttackPlan {
  readonly weapon: CardId;
  readonly kind: AttackKind;
  /** Two of the weapon are in hand. */
  readonly pair?: boolean;
  /** A weapon with no dice of its own always goes All-Out. */
  readonly allOut?: boolean;
  readonly light?: Light;
  readonly skills?: readonly string[];
  /** Other cards. One that works only in hand needs a hand free. */
  readonly cards?: readonly CardId[];
  /** Dice from anything else, such as Frenzy or a mission's rule. */
  readonly extraDice?: number;
  readonly zombies?: Readonly<Record<string, number>>;
  /** Unwounded teammates. */
  readonly teammates?: number;
}

export interface Casualties {
  readonly kills: number;
  readonly hurtsTeammate: boolean;
}

const NOON = 12;
const MIDNIGHT = 0;

/** Experience would bring new skills in the middle of an attack. */
const noExperience: ModuleMaker = () => [{ modifiers: { killXp: () => 0 } }];

const POSITION = {
  board: {
    tiles: [['range']],
    faces: [{ id: 'range', grid: ['aab', 'aab', 'aab'], zones: { a: 'street', b: 'dark-room' } }],
    start: 'A1',
  },
};

/** A position in which any attack can be tried, so that the game's own rules say what it rolls. */
export class FiringRange {
  readonly #setting: Setting;
  readonly #engine: Engine<ZombicideTypes>;
  readonly #world: World;

  constructor(catalog: Catalog) {
    const position = contentSchemas.example.shape.position.unwrap().parse(POSITION);
    this.#setting = settingOf(position, catalog, { survivors: 1, clock: NOON }, noExperience);
    this.#engine = new Engine(rulesOf(this.#setting));
    this.#world = this.#engine.rules.createWorld(Chance.fromSeed('range'));
  }

  /** The attack as it is rolled. */
  attack(plan: AttackPlan): Attack {
    const { scene, attacker } = this.#staged(plan);
    const { weapon, kind, allOut, extraDice = 0 } = plan;
    const own = attacksOf(scene, attacker).filter(
      (attack) => attack.choice.with === weapon && attack.kind === kind && !attack.choice.single,
    );
    const bold = own.filter(
      (attack) => attack.choice['all-out'] && (allOut || attack.weapon.dice === 0),
    );
    const ways = bold.length > 0 ? bold : own.filter(({ choice }) => !choice['all-out']);
    const chosen = ways.find(({ choice }) => choice.light) ?? ways[0];
    if (!chosen) throw new RangeError(`${scene.card(weapon).name} has no ${kind} attack`);

    const aim = { survivor: attacker, zone: attacker.zone };
    const aimed = scene.modify('attack', chosen, aim);
    const roll = {
      survivor: attacker.id,
      attack: aimed,
      zone: aim.zone,
      dice: [],
      fixedDice: [],
      reRolled: 0,
    };
    const reRolls = scene.modify('reRolls', aimed.reRolls, roll);
    const dice = aimed.weapon.burns ? 0 : aimed.dice + extraDice;
    return { ...aimed, dice, reRolls };
  }

  /** Plays a roll of that attack out, giving each hit to the largest group that it may go to. */
  casualties(plan: AttackPlan, attack: Attack, successes: Successes): Casualties {
    const { scene, attacker } = this.#staged(plan);
    const { id: survivor, zone } = attacker;
    const frame: Frame = attack.weapon.burns
      ? { kind: 'burn', zone, survivor }
      : { kind: 'volley', volley: volleyOf({ attack, survivor, zone }, successes) };
    const sizeOf = (option: Answer): number =>
      groupsIn(scene.table, zone).find(({ type }) => 'zombie' in option && option.zombie === type)
        ?.count ?? 0;
    const world = { table: scene.table, secrets: { ...this.#world.secrets } };
    tryOut(this.#engine, world, frame, {
      choose: (options) => options.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0],
    });
    return {
      kills: scene.table.kills.any ?? 0,
      hurtsTeammate: scene.table.survivors.some(
        (each) => each !== attacker && (each.wounds > 0 || each.status !== 'standing'),
      ),
    };
  }

  #staged(plan: AttackPlan): { scene: Scene; attacker: Survivor } {
    const blank = new Scene(this.#setting, this.#world.table);
    const zone = blank.zoneAt(plan.light === 'dark' ? 'C1' : 'A1');
    const bare = {
      ...itemAt(this.#world.table.survivors, 0),
      zone,
      skills: [],
      hands: [],
      reserve: [],
    };
    const attacker = { ...bare, skills: plan.skills ?? [], ...inventoryFor(blank, plan) };
    const teammates = copiesOf(bare, plan.teammates ?? 0).map((each, index) => ({
      ...each,
      id: `teammate-${index}`,
    }));
    const groups = Object.entries(plan.zombies ?? {}).flatMap(([type, count]) =>
      count > 0 ? [{ type, count }] : [],
    );
    const table: Table = {
      ...this.#world.table,
      hour: plan.light === 'night' ? MIDNIGHT : NOON,
      survivors: [attacker, ...teammates],
      zombies: this.#world.table.zombies.with(zone, groups),
      turn: {
        survivor: attacker.id,
        interjection: null,
        spent: 0,
        gained: 0,
        gifts: 0,
        freeGained: [],
        freeSpent: [],
        used: [],
        over: false,
      },
    };
    return { scene: new Scene(this.#setting, table), attacker };
  }
}

function inventoryFor(
  scene: Scene,
  { weapon, pair, cards = [] }: AttackPlan,
): Pick<Survivor, 'hands' | 'reserve'> {
  const offHand = pair ? weapon : cards.find((id) => worksFrom(scene.card(id)) === 'in-hand');
  return {
    hands: offHand === undefined ? [weapon] : [weapon, offHand],
    reserve: cards
      .filter((id) => id !== offHand)
      .flatMap((id) => {
        const isOnePerWeapon = scene
          .card(id)
          .abilities.some(
            (ability) => 'attack' in ability && ability.attack.copies === 'one-per-weapon',
          );
        return copiesOf(id, pair && isOnePerWeapon ? 2 : 1);
      }),
  };
}
