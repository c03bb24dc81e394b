import type { MissionReport } from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import type { CampaignData } from './data.ts';
import { nameIn } from './lookup.ts';

interface Props {
  data: CampaignData;
  progress: Progress;
  onReport(report: MissionReport): void;
  onStartNow(): void;
}

/** Asks how the mission went. */
export function Result({ data, progress, onReport, onStartNow }: Props): ComponentChildren {
  const [dead, setDead] = useState<string[]>([]);
  const team = progress.team.map(({ survivor }) => survivor);
  const mustSurvive = data.campaign['must-survive'].map((id) =>
    nameIn([...data.survivors, ...data.companions], id),
  );
  const start = progress['at-table'];
  const isMarked =
    start &&
    JSON.stringify([start.team, start.achievements]) !==
      JSON.stringify([progress.team, progress.achievements]);
  return (
    <>
      <p>Tick the Achievements first: the story depends on them.</p>
      <Fold title="Did anybody die?">
        <div class="columns">
          {team.map((id) => (
            <Toggle
              key={id}
              label={nameIn(data.survivors, id)}
              value={dead.includes(id)}
              onChange={() => setDead(toggled(dead, id))}
            />
          ))}
        </div>
      </Fold>
      <Button
        primary
        disabled={dead.length === team.length}
        onClick={() => onReport({ result: 'won', dead })}
      >
        We won
      </Button>
      <Button onClick={() => onReport({ result: 'lost' })}>We lost, and will play it again</Button>
      <Button onClick={() => onReport({ result: 'lost', wipedOut: true })}>
        Everybody fell{mustSurvive.length > 0 && `, or ${mustSurvive.join(' or ')} died`}
      </Button>
      {isMarked && (
        <Fold title="A defeat rubs out what this mission gave">
          <p>If what you marked is from earlier missions, keep it before you enter a defeat.</p>
          <Button onClick={onStartNow}>Keep the sheets as they stand</Button>
        </Fold>
      )}
    </>
  );
}
