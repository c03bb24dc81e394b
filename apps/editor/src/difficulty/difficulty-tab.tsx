import { computed, signal } from '@preact/signals';
import { causeIn, DEFAULT_ROUND_CAP, type Study, type Subject, type Tally } from '@shamble/engine';
import { percent } from '@shamble/render';
import type { Seating } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import { Gauge } from 'lucide-preact';
import type { VNode } from 'preact';
import { fileKey } from '../document/analysis.ts';
import { opening } from '../document/files.ts';
import { hashOf, obstacle, playable } from '../play/game/playable.ts';
import { Count, Labelled, Seed } from '../play/setup/inputs.tsx';
import { SeatingForm } from '../play/setup/seating-form.tsx';
import { Button } from '../ui/buttons.tsx';
import { Select } from '../ui/select.tsx';
import { StaleNote } from '../ui/stale-note.tsx';
import { ReportView } from './report-view.tsx';
import { Run } from './run.ts';
import '../play/setup/setup.css';
import './difficulty.css';

interface Trial extends Pick<Study, 'bot' | 'seed'> {
  readonly games: number;
  readonly seating: Seating;
  readonly run?: Run;
}

const USUAL: Trial = { games: 200, seating: {}, bot: 'reference', seed: '1' };
const MOST_GAMES = 100_000;
const BOTS = [
  { value: 'reference', label: 'Our best' },
  { value: 'random', label: 'Random moves' },
];

/** The settings and the last run of each of the draft's files. */
const trials = signal<ReadonlyMap<string, Trial>>(new Map());
const trial = computed(() => trials.value.get(fileKey.value) ?? USUAL);

function change(part: Partial<Trial>): void {
  trials.value = new Map(trials.peek()).set(fileKey.peek(), { ...trial.peek(), ...part });
}

function stopAll(): void {
  for (const { run } of trials.peek().values()) run?.stop();
}

opening.subscribe(stopAll);

function simulate(file: Subject): void {
  const { games, seating, bot, seed } = trial.peek();
  stopAll();
  change({
    run: new Run({ subject: { ...file, seating }, bot, seed, roundCap: DEFAULT_ROUND_CAP }, games),
  });
}

function winsIn([scores]: Tally): number {
  return Object.entries(scores?.endings ?? {})
    .flatMap(([ending, byRound]) =>
      causeIn(ending, 'won') === undefined ? [] : Object.values(byRound),
    )
    .reduce((sum, games) => sum + games, 0);
}

function Progress({ run }: { run: Run }): VNode {
  const played = run.played.value;
  return (
    <div class="progress">
      <progress aria-label="Games played" max={run.games} value={played} />
      <p>
        {played} of {counted(run.games, 'game')}
        {played > 0 && `, ${percent(winsIn(run.tally.value) / played)} won so far`}. You can go on
        editing.
      </p>
      <Button onClick={() => run.stop()}>Cancel</Button>
    </div>
  );
}

function Findings({ run, file }: { run: Run; file: Subject }): VNode {
  const { subject } = run.study;
  const [played, fault] = [run.played.value, run.fault.value];
  const isStale = hashOf({ ...file, seating: subject.seating }) !== hashOf(subject);
  return (
    <>
      {fault && (
        <p class="objection" role="alert" data-fault="true">
          <b>The simulation stopped.</b> {fault}
        </p>
      )}
      {played < run.games && !fault && (
        <p role="status">
          Cancelled after {played} of {counted(run.games, 'game')}.
          {played > 0 && ' This is what they show.'}
        </p>
      )}
      {played > 0 && isStale && (
        <p class="stale-note">
          <span>
            <b>Stale.</b> The text has changed since these games were played.
          </span>
          <button type="button" class="button small" onClick={() => simulate(file)}>
            Simulate again
          </button>
        </p>
      )}
      {played > 0 && <ReportView run={run} />}
    </>
  );
}

export function DifficultyTab(): VNode {
  const { latest: file, stale } = playable.value;
  if (!file) return <p class="empty">{obstacle}</p>;
  const { games, seating, bot, seed, run } = trial.value;
  const isGoing = run?.isGoing.value ?? false;
  return (
    <div class="sheet difficulty">
      {stale && <StaleNote what="version to simulate" />}
      <section aria-label="Settings">
        {!run && (
          <p>
            A bot plays it many times on this device. You learn how often it wins, how long a game
            takes, and what goes wrong where.
          </p>
        )}
        <div class="settings">
          <Count
            label="Games"
            value={games}
            usual={USUAL.games}
            min={1}
            max={MOST_GAMES}
            onChange={(count = USUAL.games) => change({ games: count })}
          />
          <SeatingForm
            subject={file}
            seating={seating}
            onChange={(changed) => change({ seating: changed })}
          />
          <Labelled label="Bot">
            {(id) => (
              <Select
                id={id}
                options={BOTS}
                value={bot}
                onPick={(picked) => change({ bot: picked === 'random' ? picked : 'reference' })}
              />
            )}
          </Labelled>
          <Seed value={seed} onChange={(changed) => change({ seed: changed })} />
          <Button primary icon={Gauge} disabled={isGoing} onClick={() => simulate(file)}>
            Simulate
          </Button>
        </div>
      </section>
      {run && (isGoing ? <Progress run={run} /> : <Findings run={run} file={file} />)}
    </div>
  );
}
