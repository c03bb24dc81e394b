// What the editor takes over from localStorage, where its first release kept everything.
import type { Migration } from '@shamble/browser';
import { isRecord } from '@shamble/schema/internal';
import { keyOf, putDraft, savedFrom } from './draft-store.ts';
import { Unopenable, unpack } from './packing.ts';

/** Damaged text stays as it is, so that the author can still download it. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function gameIn(packed: string): unknown {
  try {
    return parsed(String(unpack(packed).files.get('game.json')));
  } catch (error) {
    if (error instanceof Unopenable) return packed;
    throw error;
  }
}

const idIn = (key: string): string => key.split('/')[1] ?? '';

export const migrations: readonly Migration[] = [
  {
    prefix: 'shamble-draft/',
    async move(key, text, store) {
      await putDraft(store, { saved: savedFrom(idIn(key), parsed(text)), base: undefined });
    },
  },
  {
    prefix: 'shamble-version/',
    // It did not note which versions the author kept on purpose, so all count as kept.
    async move(key, text, store) {
      const version = { ...savedFrom(idIn(key), parsed(text)), isKept: true };
      await store.put(keyOf.version(version.id, Number(key.split('/')[2])), version);
    },
  },
  {
    prefix: 'shamble-game/',
    async move(key, text, store) {
      const place = key.slice(key.indexOf('/') + 1);
      const hasOwner =
        place.startsWith('shown/') ||
        (await store.get(keyOf.draft(idIn(key)))) ||
        (await store.keys(keyOf.version(idIn(key)))).length > 0;
      const before = await store.get(`work/${place}`);
      if (hasOwner)
        await store.put(`work/${place}`, { ...(isRecord(before) && before), game: gameIn(text) });
    },
  },
];
