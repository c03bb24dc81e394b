import type {
  ZombicideEvent,
  ZombicideGame,
  ZombicideTable,
  ZombicideTypes,
} from '@shamble/engine';
import { capitalise } from '@shamble/schema/internal';
import { sentence } from '../../sentences/english.ts';
import type { Narrator } from '../narrator.ts';
import { type Cast, castOf } from './cast.ts';
import { EVENTS } from './events/index.ts';
import { optionText } from './options/index.ts';
import { panelsOf } from './panels.ts';
import { QUESTIONS } from './questions.ts';
import { type AtTable, textOf } from './texts.ts';

/** Zombicide in English, for both editions. */
export function zombicideNarrator(game: ZombicideGame): Narrator<ZombicideTypes> {
  const cast = castOf(game.plan);
  const atTable = (view: ZombicideTable): AtTable => ({ ...cast, scene: game.sceneOf(view) });
  return {
    event(event) {
      const text = textOf<ZombicideEvent, Cast, string | undefined>(EVENTS, event, cast);
      return text && sentence(text);
    },
    question: (decision, view) => capitalise(textOf(QUESTIONS, decision, atTable(view))),
    option: (answer, decision, view) => optionText(answer, { ...atTable(view), decision }),
    panels: (view) => panelsOf(atTable(view)),
  };
}
