import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportTabletop } from '@shamble/convert';
import type { Catalog, Deck } from '@shamble/schema';
import { writeFiles } from '../files/write.ts';
import { note, print, safeLine } from '../terminal.ts';
import type { ExportOptions } from './options.ts';
import { loadPrinter } from './printer.ts';

/** The output is a folder, or else the saved object, with the images beside it. */
export async function writeTabletop(
  deck: Deck,
  catalog: Catalog,
  options: ExportOptions,
): Promise<void> {
  const { output = `${deck.id}-tts`, force } = options;
  const isSavedObject = /\.json$/i.test(output);
  const folder = isSavedObject ? dirname(output) : output;
  const imageBase = options.imageBase ?? pathToFileURL(resolve(folder)).href;
  const files = exportTabletop(deck, catalog, await loadPrinter(), { imageBase });
  const pathOf = (name: string): string =>
    isSavedObject && name.endsWith('.json') ? output : join(folder, name);
  writeFiles(new Map([...files].map(([name, data]) => [pathOf(name), data])), { overwrite: force });
  for (const name of files.keys()) print(safeLine(pathOf(name)));
  if (options.imageBase === undefined) {
    note(
      'Only this computer can see these images. To play online, upload them and give --image-base.',
    );
  }
}
