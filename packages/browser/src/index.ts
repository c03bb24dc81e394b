export { download } from './download.ts';
export { onNewVersion } from './new-version.ts';
export { NOT_PERSISTENT, requestPersistence } from './persistence.ts';
export { type Migration, Store, StoreError } from './store.ts';
export type { Reader, Transaction } from './transaction.ts';
