import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { declares } from '../common/values.ts';
import type { GameId } from './ids.ts';

/** The keys of a set-up in any game, beside `game`. */
export const setupKeys = {
  format,
  kind: kind('setup'),
  ...header,
  id: declares('setup').describe('A short name for links and examples.'),
};

export function setupGame<T extends GameId>(name: T): z.ZodLiteral<T> {
  return z.literal(name).describe('The game to play.');
}
