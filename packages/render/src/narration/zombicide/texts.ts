import type {
  ZombicideAnswer,
  ZombicideDecision,
  ZombicideEvent,
  ZombicideScene,
} from '@shamble/engine';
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
