// Compiles the packs again whenever content/ changes. Node's own --watch-path loses sight of a
// file once an editor has replaced it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { watch } from 'chokidar';

const SETTLE_MS = 100;
let settling: NodeJS.Timeout | undefined;

function compile(): void {
  spawnSync(process.execPath, [join(import.meta.dirname, 'compile.ts')], { stdio: 'inherit' });
}

watch(join(import.meta.dirname, '../../../content'), { ignoreInitial: true }).on('all', () => {
  clearTimeout(settling);
  settling = setTimeout(compile, SETTLE_MS);
});
