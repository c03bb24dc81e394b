import {
  branchesAfter,
  replaceSurvivor,
  takeBackDefeat,
  takeBranch,
  vacanciesOf,
} from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { Button, Select } from '../kit/controls.tsx';
import type { CampaignData } from './data.ts';
import { nameIn } from './lookup.ts';

interface Props {
  data: CampaignData;
  progress: Progress;
  onChange(progress: Progress): void;
}

const NOBODY = ' ';

/** Where the campaign stands, and what must be settled before the next mission. */
export function Crossroads({ data, progress, onChange }: Props): ComponentChildren {
  const { campaign, missions, survivors } = data;
  const { stage, mission, achievements, team, dead } = progress;
  const recruits = survivors.filter(
    ({ id }) => !dead.includes(id) && !team.some(({ survivor }) => survivor === id),
  );
  const lead = {
    'to-play': 'Now playing',
    'at-a-fork': 'Choose your way on from',
    won: 'The campaign is won, with',
    lost: 'The campaign is lost, in',
  };
  return (
    <>
      <div role="status">
        <small>{lead[stage]}</small>
        <h2>{nameIn(missions, mission)}</h2>
      </div>
      {stage === 'at-a-fork' &&
        branchesAfter(campaign, mission, achievements).map((branch) => (
          <Button
            key={branch.mission}
            primary
            onClick={() => onChange(takeBranch(campaign, progress, branch.mission))}
          >
            {branch.label ?? nameIn(missions, branch.mission)}
          </Button>
        ))}
      {stage === 'lost' && (
        <Button onClick={() => onChange(takeBackDefeat(progress))}>
          Bend the rules, and try again
        </Button>
      )}
      {(stage === 'to-play' || stage === 'at-a-fork') &&
        vacanciesOf(progress).map((id) => (
          <Select
            key={id}
            label={`${nameIn(survivors, id)} is dead. Who joins the team?`}
            value=""
            options={[
              { id: '', name: 'Choose…' },
              ...recruits,
              ...(team.length > 1 ? [{ id: NOBODY, name: 'Nobody' }] : []),
            ]}
            onChange={(recruit) =>
              onChange(replaceSurvivor(progress, id, recruit === NOBODY ? undefined : recruit))
            }
          />
        ))}
    </>
  );
}
