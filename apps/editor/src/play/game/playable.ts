// What the open file gives to play and to simulate.
import { computed, effect, signal } from '@preact/signals';
import {
  ContentError,
  compileGame,
  openReplay,
  type Subject,
  subjectForDeck,
  withDeck,
} from '@shamble/engine';
import type { FileReport } from '@shamble/lint';
import {
  type Catalog,
  catalogFor,
  type Deck,
  filesOf,
  type Library,
  type Mission,
} from '@shamble/schema';
import { fileKey, report } from '../../document/analysis.ts';
import { lastGood } from '../../document/last-good.ts';

const PAUSE_MS = 250;
const MISSION_DECKS: readonly Deck['type'][] = ['equipment', 'spawn', 'catacomb'];

export function orFault<T>(attempt: () => T): T | ContentError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof ContentError) return error;
    throw error;
  }
}

const paused = signal({ key: '', report: report.peek() });

effect(() => {
  const latest = { key: fileKey.value, report: report.value };
  const timer = setTimeout(() => (paused.value = latest), PAUSE_MS);
  return () => clearTimeout(timer);
});

/** The open file's report as of the last pause in typing, since setting a game up takes time. */
export const settledReport = computed(() =>
  paused.value.key === fileKey.value ? paused.value.report : report.peek(),
);

interface Host {
  readonly content: Mission;
  readonly pack: string;
}

function hostsIn(catalog: Catalog, library: Library): Host[] {
  return catalog.packs
    .flatMap(({ manifest }) => library.get(manifest.id) ?? [])
    .reverse()
    .flatMap((pack) =>
      filesOf(pack, 'mission').map(({ content }) => ({ content, pack: pack.manifest.id })),
    );
}

/** The missions in which the open file can be tried, if it is a Zombicide deck. */
export const hosts = computed((): Host[] => {
  const { content, catalog, library } = settledReport.value;
  const needsOne = content?.kind === 'deck' && MISSION_DECKS.includes(content.type);
  return needsOne && catalog && library ? hostsIn(catalog, library) : [];
});

export const chosenHost = signal('');

export const host = computed(
  () => hosts.value.find(({ content }) => content.id === chosenHost.value) ?? hosts.value[0],
);

function deckInPlay(deck: Deck, home: Catalog, library: Library): Subject {
  if (host.value) {
    const { content, pack } = host.value;
    const catalog = catalogFor(library, content.uses, pack);
    return withDeck({ content, catalog, pack, seating: {} }, deck, home);
  }
  const subject = subjectForDeck(deck, home, library);
  if (subject) return subject;
  throw new ContentError(
    MISSION_DECKS.includes(deck.type)
      ? 'This deck is played in a mission, and the packs in use have none.'
      : 'A plain deck has no rules for the engine to play. Its sample draw is under Cards.',
  );
}

function subjectIn({ content, catalog, library, pack, diagnostics }: FileReport): Subject {
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error || !content || !catalog || !library)
    throw new ContentError(`Mend the file's problems first. ${error?.message ?? ''}`);
  if (content.kind === 'mission' || content.kind === 'setup')
    return { content, catalog, pack, seating: {} };
  if (content.kind === 'deck') return deckInPlay(content, catalog, library);
  const opened = content.kind === 'replay' ? openReplay(content, library) : undefined;
  if (opened?.sitting) return opened.sitting.subject;
  throw new ContentError(opened?.divergence?.reason ?? 'This kind of file cannot be played.');
}

const subjectOrFault = computed(() => orFault(() => subjectIn(settledReport.value)));

/** While the text has errors, the last version that had none. */
export const playable = lastGood(fileKey, () =>
  subjectOrFault.value instanceof ContentError ? undefined : subjectOrFault.value,
);

/** Why the text as it stands gives nothing to play. */
export const obstacle = computed(() =>
  subjectOrFault.value instanceof ContentError ? subjectOrFault.value.message : undefined,
);

const hashes = new WeakMap<Subject, string | undefined>();

/** It changes with all that affects play, but not with prose. Nothing, if it cannot be set up. */
export function hashOf(subject: Subject): string | undefined {
  if (!hashes.has(subject)) {
    const game = orFault(() => compileGame(subject.content, subject.catalog, subject.seating));
    hashes.set(subject, game instanceof ContentError ? undefined : game.engine.contentHash());
  }
  return hashes.get(subject);
}
