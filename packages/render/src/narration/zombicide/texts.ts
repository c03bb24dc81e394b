import type {
  ZombicideAnswer,
  ZombicideDecision,
  ZombicideEvent,
  ZombicideScene,
} from '@shamble/engine';
import type { SpawnZone } from '@shamble/schema';
import type { GameNames } from './game-names.ts';

/** A wording for every kind of something, so that the compiler finds any kind that has none. */
export type Texts<Item extends { kind: string }, Context, Text = string> = {
  readonly [Kind in Item['kind']]: (item: Extract<Item, { kind: Kind }>, context: Context) => Text;
};

export interface NarrationContext extends GameNames {
  readonly scene: ZombicideScene;
}

export interface Asked extends NarrationContext {
  readonly decision: ZombicideDecision;
}

export type EventTexts = Texts<ZombicideEvent, GameNames, string | undefined>;
export type OptionTexts = Texts<ZombicideAnswer, Asked>;

/** What one part of an expansion adds to the telling of a game. */
export interface Narration {
  readonly events?: Partial<EventTexts>;
  readonly questions?: Partial<Texts<ZombicideDecision, NarrationContext>>;
  /** Lines for the panel of the round. */
  readonly roundLines?: (scene: ZombicideScene) => string[];
  /** What to call a spawn zone, if it is one of its own. */
  readonly spawnNoun?: (spawn: SpawnZone) => string | undefined;
}

/** For an event that is bookkeeping, or that the next event tells better. */
export const unsaid = (): undefined => undefined;

export function textOf<Item extends { kind: string }, Context, Text>(
  texts: Texts<Item, Context, Text>,
  item: Item,
  context: Context,
): Text {
  // The item's own kind picks the function, so the two agree.
  const word = texts[item.kind as Item['kind']] as (item: Item, context: Context) => Text;
  return word(item, context);
}
