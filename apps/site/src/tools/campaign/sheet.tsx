import {
  addCxp,
  Chance,
  claimReward,
  passesKeepRoll,
  rewardsDue,
  rewardsOnOffer,
} from '@shamble/engine';
import type { SurvivorSheet } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Select, StandIn, Stepper } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { freshSeed } from '../kit/seed.ts';
import type { CampaignData, Named } from './data.ts';
import { nameIn } from './names.ts';

interface Props {
  campaignData: CampaignData;
  sheet: SurvivorSheet;
  onChange(sheet: SurvivorSheet): void;
}

const NONE = { id: '', name: 'None' };

export const rulesOf = ({ campaign }: CampaignData): { milestones: number[]; skills: string[] } =>
  campaign.sheet ?? { milestones: [], skills: [] };

function Entry({
  name,
  hint,
  onRemove,
}: {
  name: string;
  hint?: string | undefined;
  onRemove(): void;
}): ComponentChildren {
  return (
    <div class="row">
      <span>
        <strong>{name}</strong> <small>{hint}</small>
      </span>
      <Button onClick={onRemove}>
        Rub out<span class="sr-only"> {name}</span>
      </Button>
    </div>
  );
}

function Rewards({ campaignData, sheet, onChange }: Props): ComponentChildren {
  const rules = rulesOf(campaignData);
  const due = rewardsDue(sheet, rules);
  if (due === 0) return null;
  return (
    <div class="panel current stack">
      <h3>Choose {counted(due, 'reward')}</h3>
      <div class="columns">
        {rewardsOnOffer(sheet, rules).map((reward) => {
          const name =
            reward.kind === 'skill' ? nameIn(campaignData.skills, reward.skill) : 'Bonus Action';
          return (
            <Button key={name} onClick={() => onChange(claimReward(sheet, reward, rules))}>
              {name}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function KeepRoll({ cards }: Pick<CampaignData, 'cards'>): ComponentChildren {
  const [results, setResults] = useState<string[]>([]);
  const roll = (id: string): void => {
    const dice = Chance.fromSeed(freshSeed()).rollMany(
      cards.find((card) => card.id === id)?.keep ?? 0,
    );
    const fate = passesKeepRoll(dice) ? 'It can be kept.' : 'A Break: it is lost.';
    setResults([...results, `${nameIn(cards, id)} rolls ${dice.join(', ')}. ${fate}`]);
  };
  const options = cards.flatMap(({ id, name, keep }) =>
    keep ? [{ id, name: `${name} (Keep ${keep})` }] : [],
  );
  return (
    <Fold title="Keep rolls">
      <Select
        label="Roll for a card"
        value=""
        options={[{ id: '', name: 'Choose…' }, ...options]}
        onChange={roll}
      />
      <p role="status" class="rolls">
        {results.join('\n')}
      </p>
    </Fold>
  );
}

export function SheetForm(
  props: Props & { spent: number; onSpend(spent: number): void },
): ComponentChildren {
  const { campaignData, sheet, onChange, spent, onSpend } = props;
  const { cards, skills } = campaignData;
  const earned = sheet['bonus-actions'];
  const keepable = cards.filter(
    ({ id, keep, isStarting }) => keep || isStarting || id === sheet.kept[0],
  );
  const unique: Named[] = cards.filter(
    ({ id, isUnique }) => isUnique && !sheet.unique.includes(id),
  );
  return (
    <>
      <Stepper
        label="CXP"
        value={sheet.cxp}
        onChange={(cxp) => onChange(addCxp(sheet, cxp - sheet.cxp))}
      />
      <small>
        Rewards come at {rulesOf(campaignData).milestones.join(', ')}.{' '}
        <StandIn brief of={campaignData.campaign.sheet?.provenance} />
      </small>
      <Rewards {...props} />
      {earned > 0 && (
        <>
          <Entry
            name={counted(earned, 'Bonus Action')}
            onRemove={() => onChange({ ...sheet, 'bonus-actions': earned - 1 })}
          />
          <Stepper
            label="Spent in this mission"
            value={Math.min(spent, earned)}
            max={earned}
            onChange={onSpend}
          />
        </>
      )}
      {sheet.skills.map((id) => (
        <Entry
          key={id}
          name={nameIn(skills, id)}
          hint={skills.find((skill) => skill.id === id)?.text}
          onRemove={() => onChange({ ...sheet, skills: toggled(sheet.skills, id) })}
        />
      ))}
      <Select
        label="Kept card"
        value={sheet.kept[0] ?? ''}
        options={[NONE, ...keepable]}
        onChange={(id) =>
          onChange({ ...sheet, kept: [id, ...sheet.kept.slice(1)].filter(Boolean) })
        }
      />
      {sheet.unique.map((id) => (
        <Entry
          key={id}
          name={nameIn(cards, id)}
          hint="Unique"
          onRemove={() => onChange({ ...sheet, unique: toggled(sheet.unique, id) })}
        />
      ))}
      {unique.length > 0 && (
        <Select
          label="Add a Unique Weapon"
          value=""
          options={[{ id: '', name: 'Choose…' }, ...unique]}
          onChange={(id) => onChange({ ...sheet, unique: [...sheet.unique, id] })}
        />
      )}
      <KeepRoll cards={cards} />
    </>
  );
}
