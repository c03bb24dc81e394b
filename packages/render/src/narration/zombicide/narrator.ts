import type {
  ZombicideEvent,
  ZombicideGame,
  ZombicideTable,
  ZombicideTypes,
} from '@shamble/engine';
import { capitalise } from '@shamble/schema/internal';
import { sentence } from '../../sentences/english.ts';
import type { Narrator } from '../narrator.ts';
import { EVENTS } from './events/index.ts';
import { type GameNames, gameNamesOf } from './game-names.ts';
import { optionText } from './options/index.ts';
import { panelsOf } from './panels.ts';
import { QUESTIONS } from './questions.ts';
import { type NarrationContext, textOf } from './texts.ts';

/** Zombicide in English, for both editions. */
export function zombicideNarrator(game: ZombicideGame): Narrator<ZombicideTypes> {
  const cast = gameNamesOf(game.plan);
  const atTable = (view: ZombicideTable): NarrationContext => ({
    ...cast,
    scene: game.sceneOf(view),
  });
  return {
    event(event) {
      const text = textOf<ZombicideEvent, GameNames, string | undefined>(EVENTS, event, cast);
      return text && sentence(text);
    },
    question: (decision, view) => capitalise(textOf(QUESTIONS, decision, atTable(view))),
    option: (answer, decision, view) => optionText(answer, { ...atTable(view), decision }),
    panels: (view) => panelsOf(atTable(view)),
  };
}
