import { passesKeepRoll } from '@shamble/engine';
import { interludeAfter, type KeepRoll } from '@shamble/play';
import type { Interlude, Progress } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { Fold, Lines, StandIn } from '../kit/controls.tsx';
import type { CampaignData } from './data.ts';
import { nameIn } from './lookup.ts';

export function Passages({ interlude }: { interlude: Interlude }): ComponentChildren {
  return (
    <>
      {[interlude, ...interlude.unfolds].map(({ text }) => (
        <p key={text}>{text}</p>
      ))}
      <StandIn of={interlude.provenance} />
    </>
  );
}

export function keepRollText({ card, dice }: KeepRoll, { cards }: CampaignData): string {
  const fate = passesKeepRoll(dice) ? 'It can be kept.' : 'A Break: it is lost.';
  return `${nameIn(cards, card)} rolls ${dice.join(', ')}. ${fate}`;
}

/** Each mission played, with what was read and rolled after it. */
export function Story({
  data,
  progress,
}: {
  data: CampaignData;
  progress: Progress;
}): ComponentChildren {
  const { campaign, missions, survivors } = data;
  const rollsAfter = (played: number): ComponentChildren => (
    <Lines
      lines={(progress['keep-rolls'] ?? [])
        .filter(({ after }) => after === played)
        .map((roll) => `${nameIn(survivors, roll.survivor)}: ${keepRollText(roll, data)}`)}
    />
  );
  return (
    <>
      {rollsAfter(0)}
      {progress.history.map((attempt, place) => {
        const interlude = interludeAfter(campaign, attempt);
        return (
          <div key={place}>
            <strong>
              {nameIn(missions, attempt.mission)}: {attempt.result}
            </strong>
            {interlude && (
              <Fold title={interlude.title}>
                <Passages interlude={interlude} />
              </Fold>
            )}
            {rollsAfter(place + 1)}
          </div>
        );
      })}
      <Lines lines={progress.dead.map((id) => `${nameIn(survivors, id)} is dead.`)} />
    </>
  );
}
