import { startCampaign } from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Select, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { Bar } from '../kit/mount.tsx';
import { freshSeed } from '../kit/seed.ts';
import type { CampaignData } from './data.ts';
import { Transfer } from './transfer.tsx';

export function Start({
  campaignData,
  onStart,
}: {
  campaignData: CampaignData;
  onStart(progress: Progress): void;
}): ComponentChildren {
  const { campaign, pack, survivors, missions } = campaignData;
  const [team, setTeam] = useState(campaign['suggested-team']);
  const [mission, setMission] = useState(campaign.chapters[0]?.mission ?? '');
  const picks = (suggested: boolean): ComponentChildren => (
    <div class="columns">
      {survivors
        .filter(({ id }) => campaign['suggested-team'].includes(id) === suggested)
        .map(({ id, name }) => (
          <Toggle
            key={id}
            label={name}
            value={team.includes(id)}
            onChange={() => setTeam(toggled(team, id))}
          />
        ))}
    </div>
  );
  return (
    <div class="screen">
      <h2>{campaign.title}</h2>
      <p>Pick the team. The campaign is written for {campaign.survivors}.</p>
      {picks(true)}
      <Fold title="Other Survivors">{picks(false)}</Fold>
      <Select label="Begin at" value={mission} options={missions} onChange={setMission} />
      <Transfer campaign={campaign} onImport={onStart} />
      <Bar>
        <Button
          primary
          disabled={team.length === 0}
          onClick={() =>
            onStart(startCampaign(campaign, { team, mission, pack, seed: freshSeed() }))
          }
        >
          Start with {team.length}
        </Button>
      </Bar>
    </div>
  );
}
