import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COLLECTION_FILE } from '@shamble/lint';
import { ContentError, decodeText, isPublished, readPack, roleOf } from '@shamble/schema';
import { listFolder } from '@shamble/schema/folder';
import type { AstroIntegration } from 'astro';
import type { Plugin, ViteDevServer } from 'vite';
import { deadAddresses } from './dead-addresses.ts';
import { drawPictures } from './previews.ts';
import { report } from './problems.ts';
import type { PublishedSite } from './published.ts';
import { type Reading, readSite } from './read-site.ts';
import { CONTENT, type Settings } from './settings.ts';

const MODULE = 'virtual:shamble/site';
const RESOLVED = `\0${MODULE}`;
const NO_ADDRESS = `There is no sitemap, feed or preview picture, since ${COLLECTION_FILE} gives no "address".`;

/** The collection as it is on the disk. It is read and checked once, and again after a change. */
export class CurrentSite {
  readonly settings: Settings;
  #reading: Reading | ContentError | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** Throws a `ContentError` if the site cannot be published. */
  read(): Reading {
    this.#reading ??= this.#check();
    if (this.#reading instanceof ContentError) throw this.#reading;
    return this.#reading;
  }

  /** Until the packs are mended, every game counts as shown. */
  shows(pack: string): boolean {
    this.#reading ??= this.#check();
    return this.#reading instanceof ContentError || this.#reading.site.shown.includes(pack);
  }

  forget(): void {
    this.#reading = undefined;
  }

  #check(): Reading | ContentError {
    try {
      const reading = readSite(this.settings);
      report(reading.problems, this.settings);
      return reading;
    } catch (error) {
      if (error instanceof ContentError) return error;
      throw error;
    }
  }
}

/** Hands the checked packs to the pages as a module, and to the editor as JSON. */
export function publishedSite(current: CurrentSite): AstroIntegration {
  const { settings } = current;
  const plugin: Plugin = {
    name: 'shamble:site',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    // One string is far quicker to bundle than the same data as an object literal.
    load: (id) =>
      id === RESOLVED
        ? `export default JSON.parse(${JSON.stringify(JSON.stringify(current.read().site))});`
        : undefined,
  };

  return {
    name: 'shamble:site',
    hooks: {
      'astro:config:setup'({ command, updateConfig, addWatchFile }) {
        updateConfig({ vite: { plugins: [plugin] } });
        // The title and the base are part of Astro's configuration, so a change restarts it.
        addWatchFile(join(settings.folder, COLLECTION_FILE));
        if (command === 'build') current.read();
      },
      'astro:server:setup'({ server }) {
        server.middlewares.use('/editor/packs.json', (_, response) => {
          response.end(editorTexts(current.read().site));
        });
        reloadOnChange(server, current);
      },
      async 'astro:build:done'({ dir }) {
        const { site, unconfirmed } = current.read();
        const built = fileURLToPath(dir);
        mkdirSync(join(built, 'editor'), { recursive: true });
        writeFileSync(join(built, 'editor/packs.json'), editorTexts(site));
        report(deadAddresses(unconfirmed, built, site.collection.policy), settings);
        await drawPictures(site, settings, built);
        if (!settings.address && settings.folder !== CONTENT) console.error(NO_ADDRESS);
      },
    },
  };
}

function reloadOnChange(server: ViteDevServer, current: CurrentSite): void {
  const folders = [current.settings.folder, ...current.settings.outside];
  const check = (): void => {
    try {
      current.read();
    } catch (error) {
      console.error(error instanceof ContentError ? error.message : error);
    }
  };
  const reload = (): void => {
    current.forget();
    check();
    for (const { moduleGraph, hot } of Object.values(server.environments)) {
      const module = moduleGraph.getModuleById(RESOLVED);
      if (module) moduleGraph.invalidateModule(module);
      hot.send({ type: 'full-reload' });
    }
  };
  const isContent = (file: string): boolean =>
    roleOf(file) !== undefined && folders.some((folder) => isPublished(relative(folder, file)));
  // A checkout or a save of several files is one change.
  let pause: NodeJS.Timeout | undefined;
  server.watcher.add(folders).on('all', (_, file) => {
    if (!isContent(file)) return;
    clearTimeout(pause);
    pause = setTimeout(reload, 50);
  });
  check();
}

/** The editor carries the built-in packs itself. The guide opens the community's in it, on any site. */
function editorTexts({ packs }: PublishedSite): string {
  const texts = packs
    .filter(({ builtIn }) => !builtIn)
    .flatMap(({ manifest, texts, served }) =>
      Object.entries({ ...texts, ...served }).map(([path, text]) => [
        `${manifest.id}/${path}`,
        text,
      ]),
    );
  const samples = readPack(listFolder(join(CONTENT, 'community')))
    .published('yaml')
    .filter(({ path }) => isPublished(path.replace(/^[^/]*\//, '')))
    .filter(({ path }) => !packs.some(({ manifest }) => path.startsWith(`${manifest.id}/`)))
    .map(({ path, bytes }) => [path, decodeText(bytes).text]);
  return JSON.stringify(Object.fromEntries([...texts, ...samples]));
}
