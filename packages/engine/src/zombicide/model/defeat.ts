import type { Amount, Condition } from '@shamble/schema';
import type { Scene } from './scene.ts';

export type Loss =
  | { readonly kind: 'any-death' }
  /** Of this survivor or companion. */
  | { readonly kind: 'death'; readonly of: string }
  | { readonly kind: 'too-few-alive'; readonly needed: Amount }
  | { readonly kind: 'all-dead' }
  | { readonly kind: 'all-down' }
  /** Everyone has left the board or died, with goals still to reach. */
  | { readonly kind: 'all-gone' }
  | { readonly kind: 'condition'; readonly condition: Condition }
  /** Any effect of the mission that loses it. */
  | { readonly kind: 'effects' }
  /** Something of each list has happened. */
  | { readonly kind: 'one-of-each'; readonly lists: readonly (readonly Loss[])[] };

/** A rule that loses the game, with what players must be told of it. */
export interface Defeat {
  readonly ways: readonly Loss[];
  /** Why the game is lost, if it is. */
  cause(scene: Scene): string | undefined;
}
