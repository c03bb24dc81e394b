import type { Catalog, Seating } from '@shamble/schema';
import { askBot, randomBot } from '../../kernel/bot.ts';
import { Engine } from '../../kernel/engine.ts';
import type { ModuleMaker } from '../model/module.ts';
import type { Playable } from '../model/plan.ts';
import type { ZombicideTypes } from '../model/protocol.ts';
import { Scene } from '../model/scene.ts';
import { rulesOf } from './rules.ts';
import { settingOf } from './setting.ts';

const PAUSE = { kind: 'finish', outcome: { result: 'lost', cause: '', rule: '' } } as const;

/**
 * The table once all is laid out, before any rule of the mission has run. Where set-up leaves
 * something to chance or to the players, this is one of the tables that may come of it.
 */
export function laidOut(
  playable: Playable,
  catalog: Catalog,
  seating: Seating = {},
  variant?: ModuleMaker,
): Scene {
  const setting = settingOf(playable, catalog, seating, variant);
  const { setUpSteps } = setting.hooks;
  const start = setUpSteps.findIndex(({ kind }) => kind === 'start-game');
  const engine = new Engine({
    ...rulesOf(setting),
    opening: [...setUpSteps.slice(0, start), PAUSE],
  });
  const state = engine.start('set-up');
  // Always taking the first option would swap an overloaded survivor's cards for ever.
  const bot = randomBot<ZombicideTypes>('set-up');
  while (state.decision) engine.apply(state, askBot(engine, state, bot));
  return new Scene(setting, state.world.table);
}
