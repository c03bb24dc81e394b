import type { EquipmentCard, ZombieType } from '@shamble/schema';
import type { Chance } from '../../kernel/chance.ts';
import type { Play as KernelPlay, Outcome, Refusal } from '../../kernel/contract.ts';
import { itemAt } from '../../kernel/piles.ts';
import { type Geometry, type Zone, type ZoneId, zoneAt } from '../board/index.ts';
import type { Bans, Interceptors, Modifiers } from './hook-points.ts';
import type { Hooks } from './hooks.ts';
import type { Action } from './module.ts';
import { lookUp, type Plan } from './plan.ts';
import type { ProfileCache } from './profile.ts';
import type { Decision, Event, Frame, ZombicideTypes, ZoneName } from './protocol.ts';
import type { SurroundingsCache } from './surroundings.ts';
import type { CardId, Secrets, Survivor, Table } from './table.ts';
import type { Token, TokenStates } from './tokens.ts';
import type { Sighting, Ways } from './ways.ts';

/** One compiled game: what every scene of it shares. */
export interface Setting {
  readonly plan: Plan;
  readonly hooks: Hooks;
  readonly surroundings: SurroundingsCache;
  readonly profiles: ProfileCache;
}

const NO_TOKENS: readonly Token[] = [];

/** The rules and all that lies face up. Whatever takes a scene is a pure question, fit for bots. */
export class Scene {
  readonly plan: Plan;
  readonly hooks: Hooks;
  readonly table: Table;
  readonly profiles: ProfileCache;
  readonly #surroundings: SurroundingsCache;

  constructor(setting: Setting, table: Table) {
    this.plan = setting.plan;
    this.hooks = setting.hooks;
    this.table = table;
    this.profiles = setting.profiles;
    this.#surroundings = setting.surroundings;
  }

  /** The same rules at another table, to ask what would be so there. */
  with(table: Table): Scene {
    const { plan, hooks, profiles } = this;
    return new Scene({ plan, hooks, profiles, surroundings: this.#surroundings }, table);
  }

  get geometry(): Geometry {
    return this.#surroundings.geometry(this.table.layout);
  }

  get ways(): Ways {
    return this.#surroundings.of(this).ways;
  }

  zone(id: ZoneId): Zone {
    return itemAt(this.geometry.zones, id);
  }

  /** A zone's name, or an empty one for `NOWHERE`. */
  nameOf(zone: ZoneId): ZoneName {
    return this.geometry.zones[zone]?.name ?? '';
  }

  zoneAt(address: string): ZoneId {
    return zoneAt(this.geometry, address);
  }

  sight(from: ZoneId, viewer: Survivor | null): readonly Sighting[] {
    const { ways } = this;
    const { sight, seesThroughRooms } = this.hooks.modifiers;
    if (!sight && !seesThroughRooms) return ways.sight(from);
    const isKeen = viewer !== null && this.modify('seesThroughRooms', false, viewer);
    return this.modify('sight', isKeen ? ways.sightThroughRooms(from) : ways.sight(from), {
      from,
      viewer,
    });
  }

  survivor(id: string): Survivor {
    for (const survivor of this.table.survivors) if (survivor.id === id) return survivor;
    throw new RangeError(`There is no survivor ${id}`);
  }

  /** The survivors and companions who stand in a zone. */
  standingIn(zone: ZoneId): Survivor[] {
    return this.table.survivors.filter((one) => one.zone === zone && one.status === 'standing');
  }

  tokensIn(zone: ZoneId): readonly Token[] {
    return this.#surroundings.of(this).tokens[zone] ?? NO_TOKENS;
  }

  /** The actions that could have candidates in a zone. */
  actionsIn(zone: ZoneId): readonly Action[] {
    const { actions } = this.#surroundings.of(this);
    actions[zone] ??= this.hooks.actions.filter(({ near }) =>
      typeof near === 'function'
        ? near(this, zone)
        : !near || this.tokensIn(zone).some(({ kind }) => kind === near),
    );
    return actions[zone];
  }

  token<Kind extends keyof TokenStates>(kind: Kind, id: string): Extract<Token, { kind: Kind }> {
    const token = this.table.tokens.find((each) => each.id === id && each.kind === kind);
    if (!token) throw new RangeError(`There is no ${kind} ${id}`);
    return token as Extract<Token, { kind: Kind }>;
  }

  card(id: CardId): EquipmentCard {
    return lookUp(this.plan.catalog.cards, id);
  }

  zombieType(id: string): ZombieType {
    return lookUp(this.plan.catalog.zombies, id);
  }

  modify<Name extends keyof Modifiers>(
    name: Name,
    value: Modifiers[Name][0],
    query: Modifiers[Name][1],
  ): Modifiers[Name][0] {
    const modifier = this.hooks.modifiers[name];
    return modifier ? modifier(value, query, this) : value;
  }

  ban<Name extends keyof Bans>(name: Name, query: Bans[Name]): Refusal | undefined {
    return this.hooks.bans[name]?.(query, this);
  }
}

/** A scene in which the rules are running: they may see the secrets, roll and change things. */
export class Play extends Scene {
  readonly secrets: Secrets;
  readonly chance: Chance;
  readonly #kernel: KernelPlay<ZombicideTypes>;

  constructor(setting: Setting, kernel: KernelPlay<ZombicideTypes>) {
    super(setting, kernel.world.table);
    this.secrets = kernel.world.secrets;
    this.chance = kernel.chance;
    this.#kernel = kernel;
  }

  schedule(...frames: readonly Frame[]): void {
    this.#kernel.schedule(...frames);
  }

  /** Only one question can be open, so ask from a frame of its own, never from a reaction. */
  ask(decision: Decision): void {
    this.#kernel.ask(decision);
  }

  emit(event: Event): void {
    this.#kernel.emit(event);
    // The event's kind chose the list, so the two agree.
    const reactions = this.hooks.reactions[event.kind] as
      | readonly ((event: Event, play: Play) => void)[]
      | undefined;
    if (reactions) for (const react of reactions) react(event, this);
  }

  finish(outcome: Outcome): void {
    this.#kernel.finish(outcome);
  }

  intercept<Name extends keyof Interceptors>(
    name: Name,
    value: Interceptors[Name][0],
    query: Interceptors[Name][1],
  ): Interceptors[Name][0] {
    let result = value;
    for (const interceptor of this.hooks.interceptors[name] ?? []) {
      result = interceptor(result, query, this);
    }
    return result;
  }

  updateToken<T extends Token>(token: T, changes: Partial<T>): void {
    this.table.tokens = this.table.tokens.map((each) =>
      each.id === token.id ? { ...each, ...changes } : each,
    );
  }
}
