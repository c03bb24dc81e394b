import type { Seat, Subject } from '@shamble/engine';
import { games } from '@shamble/engine';
import type { Mission, Replay, Seating, TeamMember } from '@shamble/schema';
import { gameOf } from '@shamble/schema';
import { range } from '@shamble/schema/internal';

/** A start other than the mission's own. */
export interface Position {
  /** They take the place of any of the mission's team who are the same survivor. */
  readonly team: readonly TeamMember[];
  readonly zombies: readonly { zombie: string; at: string; count: number }[];
  /** Indices into the board's doors. */
  readonly openDoors: readonly number[];
}

/** What the tester settles before a game. */
export interface GameOptions {
  readonly seed: string;
  readonly seating: Seating;
  readonly botSeats: readonly Seat[];
  readonly position: Position;
}

export const USUAL_POSITION: Position = { team: [], zombies: [], openDoors: [] };

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

/** Where hands are secret, one person at one screen starts with just the first player's. */
export function usualOptions({ content }: Subject): GameOptions {
  const { hasHiddenHands, opponents, mostPlayers } = games[gameOf(content)];
  const seats = hasHiddenHands ? range(0, opponents + mostPlayers - 1) : [];
  const botSeats = seats.filter((seat) => seat !== opponents);
  return { seed: freshSeed(), seating: {}, botSeats, position: USUAL_POSITION };
}

export function optionsOfReplay({ seed, seating }: Replay): GameOptions {
  return { seed, seating, botSeats: [], position: USUAL_POSITION };
}

function startingFrom(mission: Mission, { team, zombies, openDoors }: Position): Mission {
  const { board } = mission;
  const isReplaced = ({ survivor }: TeamMember): boolean =>
    team.some((member) => member.survivor === survivor);
  return {
    ...mission,
    team: [...team, ...mission.team.filter((member) => !isReplaced(member))],
    board: {
      ...board,
      zombies: [...board.zombies, ...zombies],
      doors: board.doors.map((door, index) =>
        openDoors.includes(index) ? { ...door, open: true } : door,
      ),
    },
  };
}

export function subjectOn(subject: Subject, { seating, position }: GameOptions): Subject {
  const { content } = subject;
  return {
    ...subject,
    seating,
    content: content.kind === 'mission' ? startingFrom(content, position) : content,
  };
}
