import { join } from 'node:path';
import { findRecordable, type Recordable } from '../../src/results/recordable.ts';

const CONTENT = join(import.meta.dirname, '../../../../content');

/** A mission or set-up in content/, which has a winning replay too. */
export interface Shipped extends Recordable {
  readonly replayPath: string;
}

/** Every mission and set-up that ships, those of the community too. */
export function findShipped(): Shipped[] {
  return findRecordable([CONTENT]).map((each) => ({
    ...each,
    replayPath: join(each.folder, 'replays', `${each.subject.content.id}.yaml`),
  }));
}
