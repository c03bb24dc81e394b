import type { HordeTypes, Match } from '@shamble/engine';
import { playerAt } from '@shamble/render';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/controls.tsx';
import { Bar } from '../kit/mount.tsx';

interface Props {
  match: Match<HordeTypes>;
  names: readonly string[];
  seat: number;
  next(): void;
}

/** Both roles look alike from across the table: the same colours, and about as many words. */
const ROLES = {
  human: ['Human', 'Beat the Horde together. One of the others may be the Lich.'],
  lich: ['Lich', 'Outlive everybody else, and do not let them find you out.'],
};

/** For when the game is over. */
export function unmasking({ state }: Match<HordeTypes>, names: readonly string[]): string {
  const lich = state.world.survivors.findIndex(({ role }) => role === 'lich');
  return lich < 0 ? 'There was no Lich.' : `${playerAt(names, lich)} was the Lich.`;
}

export function RoleDeal({ match, names, seat, next }: Props): ComponentChildren {
  const [isShown, setShown] = useState(false);
  const name = playerAt(names, seat);
  const role = isShown && match.engine.view(match.state, seat).survivors[seat]?.role;
  const [title, aim] = role
    ? ROLES[role]
    : [`Pass the phone to ${name}`, 'Everybody else, look away.'];
  // The two buttons lie apart, so that a double tap cannot show the next player's role.
  return (
    <div class="screen">
      <div class="panel stack role" aria-live="polite">
        {role && <p>{name}, your role is</p>}
        <h2 class="figure">{title}</h2>
        <p>{aim}</p>
        {!role && (
          <Button primary onClick={() => setShown(true)}>
            I am {name}: show me
          </Button>
        )}
      </div>
      <Bar>
        <Button primary disabled={!role} onClick={next}>
          Hide it and pass on
        </Button>
      </Bar>
    </div>
  );
}
