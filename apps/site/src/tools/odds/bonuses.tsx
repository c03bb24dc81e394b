import { attackOdds, type FiringRange, hitsOn } from '@shamble/engine';
import type { Catalog } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Sheet, Stepper, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import type { Plan } from './saved.ts';

interface Props {
  catalog: Catalog;
  range: FiringRange;
  plan: Plan;
  onChange(changes: Partial<Plan>): void;
  onClose(): void;
}

interface Bonus {
  readonly list: 'skills' | 'cards';
  readonly id: string;
  readonly name: string;
}

/** The Skills and cards that are chosen, or that would change this weapon's odds in a crowded Zone. */
export function bonusesFor({
  catalog,
  range,
  plan,
}: Pick<Props, 'catalog' | 'range' | 'plan'>): Bonus[] {
  const bare = {
    ...plan,
    skills: [],
    cards: [],
    extraDice: 0,
    zombies: { walker: 12 },
    teammates: 1,
  };
  const effectOf = (changes: Partial<Plan>): string => {
    const { attack, hits, kills, friendlyFire } = attackOdds(range, { ...bare, ...changes });
    const { damage, reRolls, onSix } = attack;
    return JSON.stringify([hitsOn(attack), damage, reRolls, onSix, hits, kills, friendlyFire]);
  };
  const plain = effectOf({});
  const cards = [...catalog.cards.values()].filter(
    (card) => card.abilities.length > 0 && card.id !== plan.weapon,
  );
  const all = [
    ...cards.map(({ id, name }): Bonus => ({ list: 'cards', id, name })),
    ...[...catalog.skills.values()].map(({ id, name }): Bonus => ({ list: 'skills', id, name })),
  ];
  return all.filter(
    ({ list, id }) => plan[list].includes(id) || effectOf({ [list]: [id] }) !== plain,
  );
}

export function Bonuses(props: Props): ComponentChildren {
  const { plan, onChange, onClose } = props;
  const [bonuses] = useState(() => bonusesFor(props));
  return (
    <Sheet title="Skills and cards that help" onClose={onClose}>
      <div>
        {bonuses.map(({ list, id, name }) => (
          <Toggle
            key={`${list} ${id}`}
            label={name}
            value={plan[list].includes(id)}
            onChange={() => onChange({ [list]: toggled(plan[list], id) })}
          />
        ))}
      </div>
      <Stepper
        label="Other extra dice"
        value={plan.extraDice}
        max={10}
        onChange={(extraDice) => onChange({ extraDice })}
      />
      <small>Such as those of Frenzy, Escalation or a mission's rule.</small>
    </Sheet>
  );
}
