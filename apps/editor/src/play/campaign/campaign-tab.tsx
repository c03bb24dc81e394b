import { useSignal, useSignalEffect } from '@preact/signals';
import { download } from '@shamble/browser';
import { fillTeam, findMission } from '@shamble/engine';
import {
  type CampaignSession,
  interludeLines,
  nameIn,
  sheetLines,
  standInLines,
} from '@shamble/play';
import { ContentError, type Progress } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { Dices, Download, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Command, useCommands } from '../../commands/command.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { DraftFile } from '../../draft/draft-file.ts';
import { Button } from '../../ui/buttons.tsx';
import { closeDialog, Dialog, openDialog } from '../../ui/dialog.tsx';
import { Note } from '../../ui/note.tsx';
import { freshSeed } from '../game/game-options.ts';
import { pickSave } from '../game/keeping.ts';
import { orFault } from '../game/playable.ts';
import { Seed, Ticks } from '../setup/inputs.tsx';
import { Controls, UnsavedNote } from '../view/controls.tsx';
import { Table } from '../view/table.tsx';
import { CampaignPlay, type MissionEnd, type Source } from './campaign-play.ts';
import '../play.css';
import '../setup/setup.css';

interface Props {
  readonly play: CampaignPlay;
  readonly source: Source;
}

function StartForm({ play, source: { content, catalog } }: Props): VNode {
  const usual = orFault(() => fillTeam(content, catalog));
  const [survivors, seed] = [useSignal(Array.isArray(usual) ? usual : []), useSignal(freshSeed())];
  const start = (): void => {
    play.begin({ survivors: survivors.value, seed: seed.value });
    closeDialog();
  };
  return (
    <section aria-label="A new campaign">
      <div class="settings">
        <Seed value={seed.value} onChange={(typed) => (seed.value = typed)} />
        <Ticks
          legend={`The team: it is made for ${content.survivors}`}
          choices={[...catalog.survivors].map(([id, { name }]) => [id, name])}
          ticked={survivors.value}
          onChange={(ticked) => (survivors.value = ticked)}
        />
      </div>
      <div class="row">
        <Button primary disabled={survivors.value.length === 0} onClick={start}>
          Start the campaign
        </Button>
        {play.session && (
          <b>This replaces the campaign in progress. To keep that, save it first.</b>
        )}
      </div>
    </section>
  );
}

function campaignCommands(play: CampaignPlay): Command[] {
  const [source, { session }] = [play.source.value, play];
  if (source instanceof ContentError) return [];
  const mayReplace = (): boolean =>
    !play.session || confirm('Give up the campaign in progress? To keep it, save it first.');
  return [
    {
      label: 'New campaign',
      icon: Dices,
      run: () =>
        openDialog(
          <Dialog title="New campaign">
            <StartForm play={play} source={source} />
          </Dialog>,
        ),
    },
    {
      label: 'Save the campaign',
      icon: Download,
      isAvailable: () => session !== undefined,
      run: () =>
        session && download(`${source.content.id}.progress.yaml`, savedText(session.progress)),
    },
    {
      label: 'Open a saved campaign',
      icon: FolderOpen,
      run: () =>
        pickSave('progress', source.library, (progress) => mayReplace() && play.resume(progress)),
    },
  ];
}

function Ending({ end: { result, interlude } }: { end: MissionEnd }): VNode {
  return (
    <section class="ending" data-result={result}>
      <h2>{interlude?.title ?? `The mission is ${result}`}</h2>
      {interlude && interludeLines(interlude).map((line) => <p key={line}>{line}</p>)}
    </section>
  );
}

function NextStep({ play, source, session }: Props & { session: CampaignSession }): VNode {
  const { next } = session;
  const ask = (question: string, ...answers: [label: string, take: () => void][]): VNode => (
    <section aria-label="What comes next">
      <h2>{question}</h2>
      <div class="row">
        {answers.map(([label, take]) => (
          <Button key={label} primary={answers.length === 1} onClick={take}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
  const choice = (label: string, take: (own: CampaignSession) => void): [string, () => void] => [
    label,
    () => play.decide(take),
  ];
  const { survivors } = source.catalog;
  switch (next.kind) {
    case 'won':
      return ask('The campaign is won.');
    case 'lost':
      return ask(
        'The campaign is lost.',
        choice('Bend the rules, and play the last mission again', (own) => own.takeBackDefeat()),
      );
    case 'fork':
      return ask(
        'Which way?',
        ...next.ways.map(({ mission, label }) => choice(label, (own) => own.takeBranch(mission))),
      );
    case 'replace':
      return ask(
        `${nameIn(survivors, next.dead)} is dead. Who joins the team?`,
        ...(next.recruits.length > 0 ? next.recruits : [undefined]).map((id) =>
          choice(id ? nameIn(survivors, id) : 'Nobody is left to join', (own) =>
            own.replace(next.dead, id),
          ),
        ),
      );
    case 'mission':
      return ask(`Next: ${titleOf(source, session.progress.mission)}`, [
        'Play the mission',
        () => play.playMission(),
      ]);
  }
}

function titleOf({ content, library, pack }: Source, mission: string): string {
  const found = orFault(() => findMission(content, mission, library, pack));
  return found instanceof ContentError ? mission : found.content.title;
}

function Sheets({ source, progress }: { source: Source; progress: Progress }): VNode {
  const { content, catalog } = source;
  const lines = [
    ...sheetLines(content, progress, catalog),
    ...standInLines(content.sheet?.provenance),
  ];
  return (
    <section aria-label="The campaign sheet">
      <h2>The team</h2>
      <ul class="plain-list">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <ol class="plain-list" aria-label="Missions played">
        {progress.history.map(({ mission, result }, index) => (
          <li key={index}>
            {titleOf(source, mission)}: {result}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function CampaignTab({ file }: { file: DraftFile }): VNode {
  const play = file.part(CampaignPlay);
  useSignalEffect(() => play.ensureResumed());
  useCommands(play, campaignCommands);
  const [source, game, end, { session }] = [
    play.source.value,
    play.game.value,
    play.lastEnd.value,
    play,
  ];
  if (source instanceof ContentError) return <p class="empty">{source.message}</p>;
  const [fresh, save, open] = campaignCommands(play);
  const buttons = (
    <>
      <CommandButton command={fresh} />
      <CommandButton look="icon" command={save} />
      <CommandButton look="icon" command={open} />
    </>
  );
  const goOn = (
    <Button primary onClick={() => play.conclude()}>
      Go on with the campaign
    </Button>
  );
  return (
    <div class="play">
      {game ? (
        <Controls game={game}>{buttons}</Controls>
      ) : (
        <div class="game-controls">{buttons}</div>
      )}
      {play.fault.value && <Note isUrgent says={play.fault.value} />}
      <UnsavedNote file={file} save={save} />
      {game ? (
        <Table file={file} game={game} afterEnding={goOn} />
      ) : (
        <div class="sheet">
          {end ? (
            <Ending end={end} />
          ) : (
            !session?.progress.history.length && <p>{source.content.story}</p>
          )}
          {session ? (
            <NextStep {...{ play, source, session }} />
          ) : (
            <StartForm play={play} source={source} />
          )}
          {session && <Sheets source={source} progress={session.progress} />}
        </div>
      )}
    </div>
  );
}
