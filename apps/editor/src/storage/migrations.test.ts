import 'fake-indexeddb/auto';
import { GameSession } from '@shamble/play';
import { afterEach, expect, test, vi } from 'vitest';
import { DraftStore, isDamaged, newId } from './draft-store.ts';
import released from './first-release.json' with { type: 'json' };
import { migrations } from './migrations.ts';
import { pack } from './packing.ts';
import { leaveBehind, takeInUnsaved } from './unsaved.ts';

afterEach(() => vi.unstubAllGlobals());

function storeAfter(entries, name = newId()) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), entries);
  vi.stubGlobal('localStorage', storage);
  return new DraftStore(migrations, name);
}

const textOf = async (store, saved) => [...(await store.read(saved)).files.values()].join();

// Frozen: first-release.json is what the first release left in localStorage. Never change it.
test("the first release's draft, versions and games move over whole", async () => {
  const store = storeAfter({ ...released, 'starlight-theme': 'dark' });
  const [draft, another] = await store.drafts();
  expect([draft.title, another]).toEqual(['Café 🧟', undefined]);
  expect(await textOf(store, draft)).toContain('exit: H4');
  const versions = await store.versions(draft.id);
  expect(versions.at(-1)).toMatchObject({ title: 'My Mission', isKept: true });
  expect(await textOf(store, versions.at(-1))).toContain('title: My Mission');

  const games = [
    (await store.workOf(draft.id)).get('my-mission.yaml').game,
    (await store.workOf('shown/toxic-city-mall')).get('missions/m02-death-row.yaml').game,
  ];
  const sessions = games.map(({ replay }) => GameSession.resume(replay));
  expect(sessions.map(({ round, hasProgress }) => [round, hasProgress])).toEqual([
    [2, true],
    [2, true],
  ]);
  expect(Object.keys(localStorage)).toEqual(['starlight-theme']);
});

test('a damaged draft moves over as it is, and the game of a deleted draft does not', async () => {
  const store = storeAfter({
    'shamble-draft/k3': '{"id":"k3","tit',
    'shamble-game/gone/a.yaml': '1.x',
  });
  const [draft] = await store.drafts();
  expect([isDamaged(draft), draft.content]).toEqual([true, '{"id":"k3","tit']);
  expect(await store.database.keys('work/')).toEqual([]);
});

test('what a closing page left is taken in, unless its database save got further', async () => {
  const name = newId();
  const stateOf = (text, savedAt) => ({
    id: 'a',
    title: text,
    savedAt,
    writer: 'tab',
    content: pack({ active: 'a.yaml', files: new Map([['a.yaml', text]]) }),
  });
  const titlesAfter = async (saved) => {
    const store = storeAfter({}, name);
    leaveBehind('tab', { saved, base: 1 });
    expect([await takeInUnsaved(store), Object.keys(localStorage)]).toEqual([[], []]);
    return (await store.drafts()).map(({ title }) => title);
  };
  await storeAfter({}, name).save({ saved: stateOf('stored', 5) });
  expect(await titlesAfter(stateOf('earlier', 3))).toEqual(['stored']);
  expect(await titlesAfter(stateOf('later', 7))).toEqual(['later']);
});
