import type { Catalog, Seating } from '@shamble/schema';
import type { Game } from '../kernel/bot.ts';
import { Engine } from '../kernel/engine.ts';
import { referenceBot } from './bot/reference-bot.ts';
import { rulesOf } from './compile/rules.ts';
import { settingOf } from './compile/setting.ts';
import type { ModuleMaker } from './model/module.ts';
import type { Plan, Playable } from './model/plan.ts';
import type { ZombicideTypes } from './model/protocol.ts';
import { Scene } from './model/scene.ts';
import type { Table } from './model/table.ts';

export interface ZombicideGame extends Game<ZombicideTypes> {
  readonly plan: Plan;
  /** Joins a view to the rules, to ask about zones, sight and the like. */
  sceneOf(view: Table): Scene;
}

/** Makes a validated mission, or an example's position, ready to be played. */
export function compileZombicide(
  playable: Playable,
  catalog: Catalog,
  seating: Seating = {},
  variant?: ModuleMaker,
): ZombicideGame {
  const setting = settingOf(playable, catalog, seating, variant);
  const engine = new Engine(rulesOf(setting));
  const sceneOf = (view: Table): Scene => new Scene(setting, view);
  return {
    engine,
    plan: setting.plan,
    sceneOf,
    referenceBot: (seed) => referenceBot({ engine, sceneOf }, seed),
  };
}

export function isZombicide(game: Game): game is ZombicideGame {
  return game.engine.rules.game === 'zombicide';
}
