import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture, type Place } from './capture.ts';

const MISSION = 'night-shift/missions/first-night.yaml';
const GAMES = 4;

/** What a new author does first, in order. Between them these load every part of the bundle. */
export function useCommand(shamble: string, place: Place): Record<string, () => void> {
  const run = (...args: string[]): string => capture(shamble, args, place);
  return {
    '--help': () => assert.match(run('--help'), /validate/),

    'new pack': () => assert.match(run('new', 'pack', 'night-shift'), /pack\.yaml/),

    validate() {
      const { files, skipped } = JSON.parse(
        run('validate', 'night-shift', '--strict', '--format=json'),
      );
      assert.deepEqual({ files, skipped }, { files: 2, skipped: 1 });
    },

    'simulate with two workers'() {
      const report = JSON.parse(
        run('simulate', MISSION, `--games=${GAMES}`, '--jobs=2', '--format=json'),
      );
      assert.equal(report.wins + report.losses + report.unfinished, GAMES);
    },

    'export --to pdf'() {
      run('export', MISSION, '--to=pdf', '-o', 'sheet.pdf');
      assert.match(readFileSync(join(place.cwd, 'sheet.pdf'), 'latin1'), /^%PDF-.*%%EOF\s*$/s);
    },
  };
}
