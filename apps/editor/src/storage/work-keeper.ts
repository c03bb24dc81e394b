import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '@shamble/schema/internal';
import type { Draft } from '../draft/draft.ts';
import type { Work } from '../draft/draft-file.ts';
import { type DraftStore, keyOf } from './draft-store.ts';

/** A tab also keeps its games for itself, so that two tabs on one file each get their own back. */
const OWN_GAME = 'shamble-own-game/';

function keepOwnGame(key: string, game: unknown): void {
  try {
    sessionStorage.removeItem(OWN_GAME + key);
    if (game !== undefined) sessionStorage.setItem(OWN_GAME + key, JSON.stringify(game));
  } catch {
    // The database has it too.
  }
}

function ownGame(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(OWN_GAME + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** The games and reports of the files at these paths. */
export async function loadWork(
  store: DraftStore,
  owner: string,
  paths: Iterable<string>,
): Promise<Map<string, Work>> {
  // A store that cannot be read is announced at the first save.
  const stored = await store.workOf(owner).catch(() => new Map<string, Work>());
  return new Map(
    [...paths].map((path) => {
      const game = ownGame(keyOf.work(owner, path));
      return [path, { ...stored.get(path), ...(game !== undefined && { game }) }];
    }),
  );
}

const hasParts = (work: Work): boolean => Object.values(work).some((part) => part !== undefined);

/** Stores the games and reports of a draft's files, which follow a file that is renamed. */
export class WorkKeeper {
  /** Why the last save failed. */
  readonly failure = signal<string | undefined>(undefined);
  readonly #draft: Draft;
  readonly #store: DraftStore;
  readonly #owner: ReadonlySignal<string>;
  #stored: ReadonlyMap<string, Work>;
  #saving: Promise<void> = Promise.resolve();

  constructor(
    draft: Draft,
    store: DraftStore,
    owner: ReadonlySignal<string>,
    loaded: ReadonlyMap<string, Work>,
  ) {
    this.#draft = draft;
    this.#store = store;
    this.#owner = owner;
    this.#stored = this.#byKey(loaded);
  }

  get hasAny(): boolean {
    return this.#present().size > 0;
  }

  /** It returns how to stop. */
  start(): () => void {
    let mirrored = this.#stored;
    const stopSaving = effect(() => {
      const present = this.#present();
      for (const key of new Set([...mirrored.keys(), ...present.keys()]))
        if (mirrored.get(key)?.game !== present.get(key)?.game)
          keepOwnGame(key, present.get(key)?.game);
      mirrored = present;
      this.flush();
    });
    const stopFollowing = this.#store.database.watch((keys) => {
      if (keys.some((key) => key.startsWith(keyOf.work(this.#owner.peek())))) this.#followReports();
    });
    return () => {
      stopSaving();
      stopFollowing();
    };
  }

  flush(): Promise<void> {
    this.#saving = this.#saving.then(() => this.#save());
    return this.#saving;
  }

  #byKey(works: Iterable<readonly [string, Work]>): Map<string, Work> {
    return new Map(
      [...works]
        .filter(([, work]) => hasParts(work))
        .map(([path, work]) => [keyOf.work(this.#owner.value, path), work]),
    );
  }

  #present(): Map<string, Work> {
    return this.#byKey([...this.#draft.files].map(([path, file]) => [path, file.work.value]));
  }

  async #save(): Promise<void> {
    const [present, owner] = [this.#present(), keyOf.work(this.#owner.peek())];
    const changes = new Map<string, Work | undefined>();
    for (const key of this.#stored.keys()) {
      // A draft that another tab goes on with keeps its own.
      const isOurs = key.startsWith(owner) || key.startsWith(keyOf.work('shown'));
      if (isOurs && !present.has(key)) changes.set(key, undefined);
    }
    for (const [key, work] of present) {
      const before = new Map(Object.entries(this.#stored.get(key) ?? {}));
      const parts = Object.entries(work).filter(([name, part]) => before.get(name) !== part);
      if (parts.length > 0) changes.set(key, Object.fromEntries(parts));
    }
    try {
      if (changes.size > 0) await this.#store.saveWork(changes);
      this.#stored = present;
      this.failure.value = undefined;
    } catch (error) {
      this.failure.value = messageOf(error);
    }
  }

  /** Otherwise this tab's next report would push out those that the other tab has made. */
  async #followReports(): Promise<void> {
    for (const [path, { reports }] of await this.#store.workOf(this.#owner.peek())) {
      const [file, key] = [this.#draft.files.get(path), keyOf.work(this.#owner.peek(), path)];
      if (!file || JSON.stringify(reports) === JSON.stringify(file.work.peek().reports)) continue;
      this.#stored = new Map(this.#stored).set(key, { ...this.#stored.get(key), reports });
      file.keep({ reports });
    }
  }
}
