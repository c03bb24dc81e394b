import { startCampaign } from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Select, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { Bar } from '../kit/mount.tsx';
import { freshSeed } from '../kit/seed.ts';
import type { CampaignData } from './data.ts';

interface Props {
  campaigns: readonly CampaignData[];
  onStart(progress: Progress): void;
}

const keyOf = ({ pack, campaign }: CampaignData): string => `${pack}/${campaign.id}`;

/** A campaign's page links here with `?campaign=PACK/ID`. */
export function Start({ campaigns, onStart }: Props): ComponentChildren {
  const [key, setKey] = useState(new URLSearchParams(location.search).get('campaign'));
  const data = campaigns.find((each) => keyOf(each) === key) ?? campaigns[0];
  if (!data) throw new Error('This site has no campaign.');
  return (
    <div class="screen">
      {campaigns.length > 1 ? (
        <Select
          label="Campaign"
          value={keyOf(data)}
          options={campaigns.map((each) => ({ id: keyOf(each), name: each.campaign.title }))}
          onChange={setKey}
        />
      ) : (
        <h2>{data.campaign.title}</h2>
      )}
      <TeamChoice key={keyOf(data)} {...{ data, onStart }} />
    </div>
  );
}

function TeamChoice({
  data,
  onStart,
}: { data: CampaignData } & Pick<Props, 'onStart'>): ComponentChildren {
  const { campaign, pack, survivors, missions } = data;
  const [team, setTeam] = useState([...data.team]);
  const [mission, setMission] = useState(campaign.chapters[0]?.mission ?? '');
  const picks = (suggested: boolean): ComponentChildren => (
    <div class="columns">
      {survivors
        .filter(({ id }) => data.team.includes(id) === suggested)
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
    <>
      <p>Pick the team. The campaign is written for {campaign.survivors}.</p>
      {picks(true)}
      <Fold title="Other Survivors">{picks(false)}</Fold>
      <Select label="Begin at" value={mission} options={missions} onChange={setMission} />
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
    </>
  );
}
