// Who may see what, where several people share the screen.
import type { Seat } from '@shamble/engine';
import { seatName } from '@shamble/render';
import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/buttons.tsx';
import type { LiveGame } from '../game/live-game.ts';

export function PassTheScreen({ game: { session }, seat }: { game: LiveGame; seat: Seat }): VNode {
  return (
    <>
      <h2>Pass the screen to {seatName(session.match.engine.rules.game, seat)}</h2>
      <Button primary icon={Eye} onClick={() => session.handTo(seat)}>
        Show my cards
      </Button>
    </>
  );
}

/** Lets each player look at their role in Secret Lich. */
export function Roles({ game: { session } }: { game: LiveGame }): VNode | null {
  const {
    subject: { content },
    people,
    viewer,
  } = session;
  const hasRoles =
    content.kind === 'setup' &&
    content.game === 'zombie-horde' &&
    content.modes.includes('secret-lich');
  if (!hasRoles || people.length < 2) return null;
  return (
    <fieldset class="row" aria-label="Secret roles">
      {people.map((seat) => (
        <Button
          key={seat}
          icon={Eye}
          pressed={viewer === seat}
          onClick={() => session.handTo(viewer === seat ? 'onlooker' : seat)}
        >
          {seatName(content.game, seat)}'s role
        </Button>
      ))}
    </fieldset>
  );
}
