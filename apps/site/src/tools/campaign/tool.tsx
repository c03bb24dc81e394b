import { type MissionReport, recordMission, rewardsDue, vacanciesOf } from '@shamble/engine';
import type { Progress, SurvivorSheet } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Lines, Sheet, StandIn, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { Crossroads } from './crossroads.tsx';
import type { CampaignData } from './data.ts';
import { nameIn } from './names.ts';
import { Result } from './result.tsx';
import type { SavedCampaign } from './saved.ts';
import { rulesOf, SheetForm } from './sheet.tsx';
import { Start } from './start.tsx';
import { Transfer } from './transfer.tsx';

function summaryOf(sheet: SurvivorSheet, { skills, cards }: CampaignData): string {
  const earned = sheet['bonus-actions'];
  return [
    ...(earned > 0 ? [counted(earned, 'Bonus Action')] : []),
    ...sheet.skills.map((id) => nameIn(skills, id)),
    ...[...sheet.kept, ...sheet.unique].map((id) => nameIn(cards, id)),
  ].join(', ');
}

export function CampaignTool({
  value,
  data: campaignData,
  set,
  amend,
}: ToolProps<SavedCampaign, CampaignData>): ComponentChildren {
  const { progress, spent, reading } = value;
  const { campaign, survivors, missions } = campaignData;
  const [opened, setOpened] = useState<{ sheetOf: string } | 'result'>();
  const begin = (next?: Progress): void => set({ progress: next, spent: {} });
  if (!progress) return <Start campaignData={campaignData} onStart={begin} />;

  // A mission under way in the terminal was set up from the sheets, so it cannot outlast a change.
  const change = ({ game: _, ...next }: Progress): void => set({ ...value, progress: next });
  const close = (): void => setOpened(undefined);
  const record = (report: MissionReport): void => {
    const { progress: next, interlude } = recordMission(campaign, progress, report);
    const reading = interlude && {
      title: interlude.title,
      passages: [interlude, ...interlude.unfolds].map(({ text }) => text),
      isStandIn: interlude.provenance?.source === 'stand-in',
    };
    close();
    set({ progress: next, spent: {}, reading });
  };
  const sheet = progress.team.find(
    ({ survivor }) => typeof opened === 'object' && survivor === opened.sheetOf,
  );

  return (
    <div class="screen">
      <Crossroads {...{ campaignData, progress }} onChange={change} />
      {progress.game && (
        <p class="warning">
          This file holds a mission half played with <code>shamble play</code>. Change anything
          here, and that mission starts afresh.
        </p>
      )}
      {progress.team.map((each) => (
        <button
          key={each.survivor}
          type="button"
          class="row member"
          onClick={() => setOpened({ sheetOf: each.survivor })}
        >
          <span>
            {nameIn(survivors, each.survivor)} {progress.dead.includes(each.survivor) && '(dead)'}{' '}
            {rewardsDue(each, rulesOf(campaignData)) > 0 && <span class="tag">Reward due</span>}{' '}
            <small>{summaryOf(each, campaignData)}</small>
          </span>
          <span class="cxp">{each.cxp} CXP</span>
        </button>
      ))}
      <Fold title={`Achievements: ${progress.achievements.length}`}>
        {campaign.achievements.map(({ id, name, provenance }) => (
          <Toggle
            key={id}
            label={name}
            hint={<StandIn brief of={provenance} />}
            value={progress.achievements.includes(id)}
            onChange={() =>
              change({ ...progress, achievements: toggled(progress.achievements, id) })
            }
          />
        ))}
      </Fold>
      <Fold title="The story so far">
        <Lines
          lines={progress.history.map(
            ({ mission, result }) => `${nameIn(missions, mission)}: ${result}`,
          )}
        />
        <Lines lines={progress.dead.map((id) => `${nameIn(survivors, id)} is dead.`)} />
        <Button onClick={() => begin()}>Start a new campaign</Button>
      </Fold>
      <Transfer {...{ campaign, progress }} onImport={begin} />
      <Bar>
        <Button
          primary
          disabled={progress.stage !== 'to-play' || vacanciesOf(progress).length > 0}
          onClick={() => setOpened('result')}
        >
          End the mission
        </Button>
      </Bar>
      {sheet && (
        <Sheet title={nameIn(survivors, sheet.survivor)} onClose={close}>
          <SheetForm
            {...{ campaignData, sheet }}
            spent={spent[sheet.survivor] ?? 0}
            onSpend={(count) => set({ ...value, spent: { ...spent, [sheet.survivor]: count } })}
            onChange={(next) =>
              change({
                ...progress,
                team: progress.team.map((each) => (each === sheet ? next : each)),
              })
            }
          />
        </Sheet>
      )}
      {opened === 'result' && (
        <Sheet title="How did it end?" onClose={close}>
          <Result {...{ campaignData, progress }} onReport={record} />
        </Sheet>
      )}
      {reading && (
        <Sheet title={reading.title} onClose={() => amend({ progress, spent })}>
          {reading.passages.map((text) => (
            <p key={text}>{text}</p>
          ))}
          {reading.isStandIn && (
            <StandIn of={{ source: 'stand-in', note: 'The words are ours.' }} />
          )}
        </Sheet>
      )}
    </div>
  );
}
