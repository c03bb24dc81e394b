import type { MissionReport } from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import type { CampaignData } from './data.ts';
import { nameIn } from './names.ts';

interface Props {
  campaignData: CampaignData;
  progress: Progress;
  onReport(report: MissionReport): void;
}

/** Asks how the mission went. */
export function Result({ campaignData, progress, onReport }: Props): ComponentChildren {
  const [dead, setDead] = useState<string[]>([]);
  const team = progress.team.map(({ survivor }) => survivor);
  return (
    <>
      <p>Tick the Achievements first: the story depends on them.</p>
      <Fold title="Did anybody die?">
        <div class="columns">
          {team.map((id) => (
            <Toggle
              key={id}
              label={nameIn(campaignData.survivors, id)}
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
        Everybody fell, or Lorànt died
      </Button>
    </>
  );
}
