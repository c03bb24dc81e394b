// The game of the open file: where it comes from, and how it is kept.

import { computed, effect, signal, untracked } from '@preact/signals';
import { type Answer, ContentError, type Subject } from '@shamble/engine';
import { messageOf } from '@shamble/schema/internal';
import { fileKey, report } from '../../document/analysis.ts';
import { opening } from '../../document/files.ts';
import { stored } from '../../storage/autosave.ts';
import { notify } from '../../ui/notices.tsx';
import { letBotPlay, stopAutoplay } from './autoplay.ts';
import { forgetGame, loadGame, storeGame } from './game-store.ts';
import { hashOf, orFault, playable, settledReport } from './playable.ts';
import { Playtest } from './playtest.ts';
import { fromReplay, fromSnapshotText, type Reopened, snapshotText } from './saved-game.ts';
import { subjectOn, type Terms, usualTerms } from './terms.ts';

const SAVE_EVERY_MS = 400;

const games = signal<ReadonlyMap<string, Playtest>>(new Map());
export const playtest = computed(() => games.value.get(fileKey.value));
/** Why the open file's game could not be set up. */
export const setUpFault = signal<string | undefined>(undefined);
export const isUnsaved = signal(false);

/** Whether the text has moved on since the game began. */
export const isOutdated = computed(() => {
  const [game, file] = [playtest.value, playable.value.latest];
  return Boolean(game && file && hashOf(subjectOn(file, game.terms)) !== hashOf(game.subject));
});

function seat(game: Playtest): void {
  stopAutoplay();
  setUpFault.value = undefined;
  games.value = new Map(games.peek()).set(fileKey.peek(), game);
  if (game.ahead.peek().length === 0) letBotPlay(game);
}

export function seatReopened({ playtest: game, warnings }: Reopened): void {
  seat(game);
  if (warnings.length > 0) notify(warnings.join(' '), 'warning');
}

/** Starts a game in the present one's place, or gives the reason why it cannot. */
export function begin(file: Subject, terms: Terms, ahead?: readonly Answer[]): string | undefined {
  const game = orFault(() => Playtest.start(file, terms, ahead));
  if (game instanceof ContentError) return game.message;
  seat(game);
  return undefined;
}

/** Asks before a game in progress is given up. */
export function mayReplace(): boolean {
  resumeStored();
  const game = playtest.peek();
  if (!game?.hasProgress || game.match.state.outcome || game.isRecording) return true;
  return confirm(
    `Give up the game in progress, in round ${game.round}? To keep it, save it first.`,
  );
}

/** Gives the same answers again under the text as it now is, for as long as they are legal. */
export function replayOnNewText(): void {
  const [old, file] = [playtest.peek(), playable.peek().latest];
  if (!old || !file) return;
  const answers = old.match.moves.map(({ answer }) => answer);
  const game = orFault(() => Playtest.start(file, old.terms, [...answers, ...old.ahead.peek()]));
  if (game instanceof ContentError) {
    notify(game.message, 'warning');
    return;
  }
  game.windTo(answers.length);
  const [kept, objection] = [game.match.moves.length, game.objection.peek()];
  const question = `Only the first ${kept} of the ${answers.length} moves are still legal. ${objection?.reason} Go on from there?`;
  if (!objection || confirm(question)) seat(game);
}

/** Something that is only being looked at has no draft, and goes by its pack and path. */
function placeOfGame(): string {
  const { pack = '', file } = report.peek();
  return `${stored.peek()?.id ?? `shown/${pack}`}/${file}`;
}

function resumeStored(): void {
  if (playtest.peek()) return;
  try {
    const text = loadGame(placeOfGame());
    if (text !== undefined) seatReopened(fromSnapshotText(text));
  } catch (error) {
    notify(`The game that was in progress cannot be taken up. ${messageOf(error)}`, 'warning');
  }
}

/** Sees that there is a game. One in which nothing has happened yet follows the text. */
export function ensureGame(): void {
  const [file, { content }] = [playable.value.latest, settledReport.value];
  untracked(() => {
    resumeStored();
    const game = playtest.value;
    if (!file || (game && (game.hasProgress || !isOutdated.value))) return;
    if (content?.kind === 'replay' && !game) seatReopened(fromReplay(content));
    else setUpFault.value = begin(file, game?.terms ?? usualTerms(file));
  });
}

let waiting: { game: Playtest; place: string; timer: ReturnType<typeof setTimeout> } | undefined;
/** Where each game was last stored, since a first edit makes a draft and so moves it. */
const places = new WeakMap<Playtest, string>();

function saveWaiting(): void {
  if (!waiting) return;
  const { game, place, timer } = waiting;
  clearTimeout(timer);
  waiting = undefined;
  try {
    storeGame(place, snapshotText(game), game.hasProgress && !game.match.state.outcome);
    const before = places.get(game);
    if (before !== undefined && before !== place) forgetGame(before);
    places.set(game, place);
    isUnsaved.value = false;
  } catch {
    isUnsaved.value = true;
  }
}

const draftId = computed(() => stored.value?.id);

effect(() => {
  const game = playtest.value;
  if (!game?.stages.value) return;
  draftId.value;
  untracked(() => {
    // Opening another draft changes the place a moment before it changes the file.
    if (!fileKey.value.startsWith(`${opening.value}/`)) return;
    if (waiting?.game !== game) saveWaiting();
    const timer = waiting?.timer ?? setTimeout(saveWaiting, SAVE_EVERY_MS);
    waiting = { game, place: placeOfGame(), timer };
  });
});

fileKey.subscribe(() => {
  stopAutoplay();
  setUpFault.value = undefined;
});
addEventListener('visibilitychange', saveWaiting);
addEventListener('pagehide', saveWaiting);
addEventListener('beforeunload', (event) => {
  saveWaiting();
  if (isUnsaved.peek() && playtest.peek()?.hasProgress) event.preventDefault();
});
