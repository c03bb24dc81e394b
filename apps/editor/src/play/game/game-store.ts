// Games in Web Storage, one for each file of each draft. A tab also keeps a copy of its own, so
// that two tabs on one file each get their own game back.
import { pack, unpack } from '../../storage/packing.ts';

const GAMES = 'shamble-game/';
const ENTRY = 'game.json';

export function loadGame(place: string): string | undefined {
  let packed: string | null;
  try {
    packed = sessionStorage.getItem(GAMES + place) ?? localStorage.getItem(GAMES + place);
  } catch {
    // The browser's settings forbid storage, so nothing was ever stored.
    return undefined;
  }
  return packed === null ? undefined : unpack(packed).files.get(ENTRY);
}

export function forgetGame(place: string): void {
  sessionStorage.removeItem(GAMES + place);
  localStorage.removeItem(GAMES + place);
}

/** Only a game that is `lasting` outlives the tab. It throws if there is no room. */
export function storeGame(place: string, text: string, isLasting: boolean): void {
  const packed = pack({ files: new Map([[ENTRY, text]]), active: ENTRY });
  sessionStorage.setItem(GAMES + place, packed);
  if (isLasting) localStorage.setItem(GAMES + place, packed);
  else localStorage.removeItem(GAMES + place);
}
