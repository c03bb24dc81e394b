import { attackOdds, FiringRange, type Light } from '@shamble/engine';
import {
  type Catalog,
  catalogFor,
  type Library,
  type Pack,
  packsInUse,
  withPacks,
} from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Segments, Select, Sheet, StandIn, Stepper, Toggle } from '../kit/controls.tsx';
import { filesFor } from '../kit/editions.ts';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { Bonuses } from './bonuses.tsx';
import { chanceText } from './chances.ts';
import { Headlines, rollText, Spread } from './results.tsx';
import { PACKS, PLAIN_SHOT, type Plan, type Question } from './saved.ts';

const LIGHTS: Record<Question['game'], [Light, string][]> = {
  first: [],
  second: [
    ['day', 'Lit Zone'],
    ['dark', 'Dark Zone'],
  ],
  pariz: [
    ['day', 'Day or lit'],
    ['night', 'Night'],
    ['dark', 'Dark Zone'],
  ],
};

function weaponsOf({
  cards,
}: Catalog): (Pick<Plan, 'weapon' | 'kind'> & { id: string; name: string })[] {
  const weapons = [...cards.values()].flatMap((card) => {
    const kinds = (['melee', 'ranged'] as const).filter((kind) => card[kind]);
    return kinds.map((kind) => ({
      id: `${card.id} ${kind}`,
      name: kinds.length > 1 ? `${card.name} (${kind})` : card.name,
      weapon: card.id,
      kind,
    }));
  });
  return weapons.sort((a, b) => a.name.localeCompare(b.name));
}

/** The other packs that bring equipment or zombies to a game, each with all that it builds on. */
function additionsTo(
  game: Question['game'],
  library: Library,
): { id: string; name: string; uses: string[] }[] {
  const own = packsInUse(library, Object.values(PACKS).flat());
  const edition = game === 'first' ? 'first' : 'second';
  return [...library.values()].flatMap((pack) => {
    const { id, title: name } = pack.manifest;
    const files = filesFor(edition, pack, library);
    const isOfUse = files.some((file) => file.kind !== 'deck' || file.type === 'equipment');
    return isOfUse && !own.includes(pack)
      ? { id, name, uses: [...files.flatMap(({ uses }) => uses), id] }
      : [];
  });
}

export function OddsTool({
  value,
  data: packs,
  set,
}: ToolProps<Question, Pack[]>): ComponentChildren {
  const { game } = value;
  const [sheet, setSheet] = useState<'bonuses' | 'zone'>();
  const library = useMemo(() => withPacks(new Map(), packs), [packs]);
  const additions = useMemo(() => additionsTo(game, library), [game, library]);
  const added = additions.find(({ id }) => id === value.pack);
  const catalog = catalogFor(library, [...PACKS[game], ...(added?.uses ?? [])]);
  const weapons = weaponsOf(catalog);
  // A pack may have taken the weapon away.
  const isKnown = weapons.some(({ id }) => id === `${value.plan.weapon} ${value.plan.kind}`);
  const plan = isKnown ? value.plan : { ...PLAIN_SHOT, ...weapons[0] };
  const range = useMemo(() => new FiringRange(catalog), [catalog]);
  const odds = useMemo(() => attackOdds(range, plan), [range, plan]);
  const change = (changes: Partial<Plan>): void => set({ ...value, plan: { ...plan, ...changes } });
  const close = (): void => setSheet(undefined);

  const { weapon, copies, choice } = odds.attack;
  const zombies = [...catalog.zombies.values()].sort((a, b) => a.toughness - b.toughness);
  const inZone = zombies.flatMap(({ id, name, plural }) =>
    plan.zombies[id] ? [counted(plan.zombies[id], name, plural)] : [],
  );
  const teammates = plan.teammates > 0 ? [counted(plan.teammates, 'teammate')] : [];
  const bonuses = [
    ...plan.cards.map((id) => catalog.cards.get(id)?.name),
    ...plan.skills.map((id) => catalog.skills.get(id)?.name),
    plan.extraDice > 0 && counted(plan.extraDice, 'extra die', 'extra dice'),
  ].filter(Boolean);

  return (
    <div class="screen">
      <Segments
        label="Game"
        value={game}
        options={[
          ['first', '1st edition'],
          ['second', '2nd edition'],
          ['pariz', 'PariZ'],
        ]}
        onChange={(next) => set({ game: next, plan: PLAIN_SHOT })}
      />
      {additions.length > 0 && (
        <Select
          label="With the pack"
          value={added?.id ?? ''}
          options={[{ id: '', name: 'None' }, ...additions]}
          onChange={(pack) => set({ game, pack, plan: PLAIN_SHOT })}
        />
      )}
      <Select
        label="Weapon"
        value={`${plan.weapon} ${plan.kind}`}
        options={weapons}
        onChange={(id) => {
          const next = weapons.find((each) => each.id === id);
          if (next) change({ weapon: next.weapon, kind: next.kind, pair: false });
        }}
      />
      <StandIn of={catalog.cards.get(plan.weapon)?.provenance} />
      {!weapon.burns && (
        <div class="columns">
          <Toggle
            label="Dual"
            hint={plan.pair && copies === 1 && 'Needs a Skill'}
            value={plan.pair}
            onChange={(pair) => change({ pair })}
          />
          {weapon['all-out'] && weapon.dice > 0 && (
            <Toggle
              label="All-Out"
              value={Boolean(choice['all-out'])}
              onChange={(allOut) => change({ allOut })}
            />
          )}
        </div>
      )}
      {plan.kind === 'ranged' && LIGHTS[game].length > 0 && (
        <Segments
          label="Light on the target"
          value={plan.light}
          options={LIGHTS[game]}
          onChange={(light) => change({ light })}
        />
      )}
      <div class="columns openers">
        <Button onClick={() => setSheet('bonuses')}>
          Skills, cards <small>{bonuses.join(', ') || 'None'}</small>
        </Button>
        <Button onClick={() => setSheet('zone')}>
          In the Zone{' '}
          <small>{[...inZone, ...teammates].join(', ') || 'Add Zombies for kills'}</small>
        </Button>
      </div>
      <h2>{rollText(odds)}</h2>
      {inZone.length > 0 && <Spread noun="Kills" chances={odds.kills} />}
      {!weapon.burns && <Spread noun="Hits" chances={odds.hits} />}
      {odds.broken[2] && <p>Both weapons break: {chanceText(odds.broken[2])}</p>}
      <Bar>
        <Headlines odds={odds} hasZombies={inZone.length > 0} hasTeammates={plan.teammates > 0} />
      </Bar>
      {sheet === 'bonuses' && (
        <Bonuses {...{ catalog, range, plan }} onChange={change} onClose={close} />
      )}
      {sheet === 'zone' && (
        <Sheet title="In the target Zone" onClose={close}>
          <Stepper
            label="Teammates"
            value={plan.teammates}
            max={11}
            onChange={(count) => change({ teammates: count })}
          />
          {zombies.map(({ id, name }) => (
            <Stepper
              key={id}
              label={name}
              value={plan.zombies[id] ?? 0}
              max={30}
              onChange={(count) => change({ zombies: { ...plan.zombies, [id]: count } })}
            />
          ))}
        </Sheet>
      )}
    </div>
  );
}
