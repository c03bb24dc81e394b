import { findGame } from './games.ts';
import { href } from './href.ts';

/** Where the site serves a pack's picture or font. */
export function addressOf(pack: string, path: string): string {
  return href(findGame(pack)?.pack.served[path] ?? '');
}
