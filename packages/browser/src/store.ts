import { type IDBPDatabase, openDB } from 'idb';
import { type Reader, readerOf, type Transaction, transactionOf } from './transaction.ts';

const VALUES: string = 'values';
/** What has been moved from localStorage and may still lie there, so that it is moved only once. */
const MOVED: string = 'moved';

const TROUBLES = {
  full: "This browser's store is full.",
  blocked: "This browser's settings do not let the page store anything.",
} as const;

/** The browser would not read or write. Nothing has changed. */
export class StoreError extends Error {
  readonly trouble: keyof typeof TROUBLES;

  constructor(cause: unknown) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    const trouble = isFull ? 'full' : 'blocked';
    super(TROUBLES[trouble], { cause });
    this.trouble = trouble;
  }
}

/** Takes over the entries of localStorage whose keys begin with a prefix. */
export interface Migration {
  readonly prefix: string;
  /** The store may hold the key already, as when a tab of an older version was still open. */
  move(key: string, text: string, store: Transaction): Promise<void>;
}

/** Merely reading `localStorage` throws where a browser's settings forbid it. */
function leftInLocalStorage(prefix: string): [key: string, text: string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Runs the work as one transaction: if it throws, none of it is written. */
async function write<T>(
  database: IDBPDatabase,
  changed: Set<string>,
  work: (values: Transaction, moved: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction([VALUES, MOVED], 'readwrite', { durability: 'strict' });
  const ended = transaction.done.catch(() => undefined);
  try {
    const result = await work(
      transactionOf(transaction.objectStore(VALUES), changed),
      transactionOf(transaction.objectStore(MOVED), new Set()),
    );
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has aborted by itself.
    }
    await ended;
    throw transaction.error ?? error;
  }
}

/** An entry leaves localStorage only once it is safely in the database. */
async function migrate(database: IDBPDatabase, { prefix, move }: Migration): Promise<void> {
  if (leftInLocalStorage(prefix).length === 0) return;
  const taken = await write(database, new Set(), async (values, moved) => {
    const entries = leftInLocalStorage(prefix);
    for (const [key, text] of entries) {
      if ((await moved.get(key)) !== text) await move(key, text, values);
      await moved.put(key, text);
    }
    return entries;
  });
  for (const [key, text] of taken) {
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
  await write(database, new Set(), async (_, moved) => {
    for (const [key] of taken) await moved.delete(key);
  });
}

/**
 * Values under keys, in IndexedDB, shared by all tabs. It opens at its first use, and whatever the
 * browser refuses is thrown as a `StoreError`.
 */
export class Store implements Reader {
  readonly #name: string;
  readonly #migrations: readonly Migration[];
  #database: Promise<IDBPDatabase> | undefined;
  #channel: BroadcastChannel | undefined;

  constructor(name: string, migrations: readonly Migration[] = []) {
    this.#name = name;
    this.#migrations = migrations;
  }

  get(key: string): Promise<unknown> {
    return this.#read((reader) => reader.get(key));
  }

  keys(prefix: string): Promise<string[]> {
    return this.#read((reader) => reader.keys(prefix));
  }

  entries(prefix: string): Promise<[key: string, value: unknown][]> {
    return this.#read((reader) => reader.entries(prefix));
  }

  /**
   * Reads and writes as one step, which no other tab can come between. It is on the disk when the
   * promise resolves. The work may await nothing but the transaction's own methods.
   */
  transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.#using(async (database) => {
      const changed = new Set<string>();
      const result = await write(database, changed, work);
      if (changed.size > 0) this.#news().postMessage([...changed]);
      return result;
    });
  }

  /** Calls back with the keys that another tab has written or deleted. It returns how to stop. */
  watch(listener: (keys: readonly string[]) => void): () => void {
    const hear = ({ data }: MessageEvent<string[]>): void => listener(data);
    this.#news().addEventListener('message', hear);
    return () => this.#news().removeEventListener('message', hear);
  }

  #news(): BroadcastChannel {
    this.#channel ??= new BroadcastChannel(this.#name);
    return this.#channel;
  }

  #read<T>(work: (reader: Reader) => Promise<T>): Promise<T> {
    return this.#using((database) =>
      work(readerOf(database.transaction([VALUES]).objectStore(VALUES))),
    );
  }

  async #using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    this.#database ??= this.#open();
    const database = await this.#database.catch((error: unknown) => {
      this.#database = undefined;
      throw new StoreError(error);
    });
    try {
      return await work(database);
    } catch (error) {
      throw error instanceof DOMException ? new StoreError(error) : error;
    }
  }

  async #open(): Promise<IDBPDatabase> {
    const forget = (): void => {
      this.#database = undefined;
    };
    const database = await openDB(this.#name, 1, {
      upgrade(fresh) {
        fresh.createObjectStore(VALUES);
        fresh.createObjectStore(MOVED);
      },
      // The user is clearing the site's data, or a later version wants to upgrade it.
      blocking() {
        database.close();
        forget();
      },
      terminated: forget,
    });
    for (const migration of this.#migrations) await migrate(database, migration);
    return database;
  }
}
