import { Command } from 'commander';
import { wholeNumber } from '../options.ts';
import { buildSite } from '../site/build.ts';
import { previewSite } from '../site/dev.ts';
import { installSite } from '../site/install.ts';

const FOLDER = [
  '[folder]',
  'the collection: the folder of shamble.yaml and the packs',
  '.',
] as const;

export const command = new Command('site').description(
  "publish a collection's packs as a site, with the rules, the table tools and the editor",
);

command
  .command('build')
  .description('write the site as static files')
  .argument(...FOLDER)
  .option('-o, --output <folder>', 'where to write it (default: dist, in the collection)')
  .option('--address <url>', 'where it will be published, in place of "address" in shamble.yaml')
  .option('--strict', 'fail on warnings too, such as dead links')
  .option('--force', 'replace a folder that holds something other than an earlier build')
  .action(buildSite);

command
  .command('dev')
  .description('preview the site, and reload it when a file changes')
  .argument(...FOLDER)
  .option('--port <N>', 'the port on 127.0.0.1, or the next free one', wholeNumber(1, 65_535), 4321)
  .action(previewSite);

command
  .command('install')
  .description("install the site's package for one collection, in its folder .shamble")
  .argument('<source>', 'the file shamble-site-….tgz, or the git address of Shamble')
  .argument(...FOLDER)
  .action(installSite);
