import type { IDBPObjectStore } from 'idb';

/** Values come back as `unknown`, since they may be damaged or of another version. */
export interface Reader {
  get(key: string): Promise<unknown>;
  /** The keys that begin so, in order. */
  keys(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[key: string, value: unknown][]>;
}

export interface Transaction extends Reader {
  put(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
}

type Table<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, string[], string, Mode>;

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function readerOf<Mode extends IDBTransactionMode>(table: Table<Mode>): Reader {
  const keys = async (prefix: string): Promise<string[]> =>
    (await table.getAllKeys(under(prefix))).map(String);
  return {
    get: (key) => table.get(key),
    keys,
    async entries(prefix) {
      const [names, values] = await Promise.all([keys(prefix), table.getAll(under(prefix))]);
      return names.map((name, index) => [name, values[index]]);
    },
  };
}

/** Each key that it writes or deletes is added to `changed`. */
export function transactionOf(table: Table<'readwrite'>, changed: Set<string>): Transaction {
  return {
    ...readerOf(table),
    async put(key, value) {
      changed.add(key);
      await table.put(value, key);
    },
    async delete(key) {
      changed.add(key);
      await table.delete(key);
    },
  };
}
