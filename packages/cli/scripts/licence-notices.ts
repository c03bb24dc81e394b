import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice|ofl)/i;

/** The bundle carries other people's code and fonts, so it must carry their licences too. */
export function licenceNotices(): Rolldown.Plugin {
  return {
    name: 'licence-notices',
    generateBundle(_options, bundle) {
      const folders = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
        .flatMap((path) => PACKAGE_FOLDER.exec(path.replace('\0', ''))?.[0] ?? []);
      const own = readFileSync(join(import.meta.dirname, '../../../LICENSE'), 'utf8');
      const notices = [`Shamble\n\n${own}`, ...[...new Set(folders)].map(noticeOf).sort()];
      const source = notices.join(`\n${'-'.repeat(80)}\n`);
      this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, repository } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  const source = repository?.url ?? repository ?? 'see the package';
  return [
    `${name} ${version}, ${license ?? 'licensed as below'}\nSource: ${source}\n`,
    ...texts,
  ].join('\n');
}
