// Who may see what, where several people share the screen.
import { signal } from '@preact/signals';
import type { Seat, Viewer } from '@shamble/engine';
import { seatName } from '@shamble/render';
import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/buttons.tsx';
import type { Playtest } from '../game/playtest.ts';

/** The person who has asked to see their own cards or role. */
const looking = signal<{ playtest: Playtest; seat: Seat } | undefined>(undefined);

function peopleAt({ match, terms }: Playtest): Seat[] {
  const seats = Array.from({ length: match.engine.rules.seats }, (_, seat) => seat);
  return seats.filter((seat) => !terms.botSeats.includes(seat));
}

const hasHands = ({ match }: Playtest): boolean => match.engine.rules.game === 'zombi';

export function viewerOf(playtest: Playtest): Viewer {
  const [alone, another] = peopleAt(playtest);
  if (another === undefined) return alone ?? 'onlooker';
  const seat = looking.value?.playtest === playtest ? looking.value.seat : undefined;
  const hasPassedOn = hasHands(playtest) && seat !== playtest.match.state.decision?.seat;
  return seat === undefined || hasPassedOn ? 'onlooker' : seat;
}

/** Whether the question, which shows a hand, must wait until its player has the screen. */
export function isCurtained(playtest: Playtest): boolean {
  return hasHands(playtest) && viewerOf(playtest) !== playtest.match.state.decision?.seat;
}

export function Curtain({ playtest, seat }: { playtest: Playtest; seat: Seat }): VNode {
  const name = seatName(playtest.match.engine.rules.game, seat);
  return (
    <>
      <h2>Pass the screen to {name}</h2>
      <Button primary icon={Eye} onClick={() => (looking.value = { playtest, seat })}>
        Show my cards
      </Button>
    </>
  );
}

/** Lets each player look at their role in Secret Lich. */
export function Roles({ playtest }: { playtest: Playtest }): VNode | null {
  const { content } = playtest.subject;
  const people = peopleAt(playtest);
  const hasRoles =
    content.kind === 'setup' &&
    content.game === 'zombie-horde' &&
    content.modes.includes('secret-lich');
  if (!hasRoles || people.length < 2) return null;
  const viewer = viewerOf(playtest);
  return (
    <fieldset class="row" aria-label="Secret roles">
      {people.map((seat) => (
        <Button
          key={seat}
          icon={Eye}
          pressed={viewer === seat}
          onClick={() => (looking.value = viewer === seat ? undefined : { playtest, seat })}
        >
          {seatName(content.game, seat)}'s role
        </Button>
      ))}
    </fieldset>
  );
}
