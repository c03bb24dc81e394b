import { type AttackOdds, hitsOn } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { atLeast, chanceText, meanText } from './chances.ts';

/** Rows less likely than this are folded into the last one's "or more". */
const LONG_TAIL = 0.0005;

export function rollText({ attack }: AttackOdds): string {
  if (attack.weapon.burns) return 'No roll: everything in the Zone burns.';
  const parts = [
    `${counted(attack.dice + attack.fixedDice, 'die', 'dice')} at ${hitsOn(attack)}+`,
    attack.fixedDice > 0 && `${attack.fixedDice} of them All-Out`,
    `Damage ${attack.damage}`,
    attack.reRolls > 0 && counted(attack.reRolls, 're-roll'),
  ];
  return parts.filter(Boolean).join(', ');
}

export function Spread({
  noun,
  chances,
}: {
  noun: string;
  chances: readonly number[];
}): ComponentChildren {
  const rows = chances.filter((_, count) => atLeast(chances, count) >= LONG_TAIL);
  return (
    <table class="spread">
      <thead>
        <tr>
          <th scope="col">
            {noun} <small>{meanText(chances)} on average</small>
          </th>
          <th scope="col">Exactly</th>
          <th scope="col">Or more</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((chance, count) => (
          <tr key={count}>
            <th scope="row">
              <span style={{ '--chance': chance }}>{count}</span>
            </th>
            <td>{chanceText(chance)}</td>
            <td>{chanceText(atLeast(chances, count))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The few figures that stay in sight while the attack is changed. */
export function Headlines({
  odds,
  hasZombies,
  hasTeammates,
}: {
  odds: AttackOdds;
  hasZombies: boolean;
  hasTeammates: boolean;
}): ComponentChildren {
  const { attack, hits, kills, broken, friendlyFire } = odds;
  const figures = [
    !attack.weapon.burns && ['to hit', chanceText(atLeast(hits, 1))],
    hasZombies
      ? ['mean kills', meanText(kills)]
      : !attack.weapon.burns && ['mean hits', meanText(hits)],
    broken.length > 1 && ['to break', chanceText(atLeast(broken, 1))],
    hasTeammates && ['friendly fire', chanceText(friendlyFire)],
  ].filter((figure) => figure !== false);
  return (
    <div class="headlines" role="status">
      {figures.map(([label, figure]) => (
        <p key={label}>
          <span class="figure">{figure}</span> <small>{label}</small>
        </p>
      ))}
    </div>
  );
}
