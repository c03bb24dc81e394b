import type { GameEvent } from '@shamble/engine';
import type { LucideIcon } from 'lucide-preact';
import {
  Dice1,
  Dice2,
  Dice3,
  Dice4,
  Dice5,
  Dice6,
  Footprints,
  Skull,
  Utensils,
} from 'lucide-preact';
import type { VNode } from 'preact';

export interface Die {
  readonly Face: LucideIcon;
  readonly name: string;
  readonly isHit: boolean;
}

const PIPS = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];
const ZOMBIE_FACES = { hungry: Utensils, wandering: Footprints, dead: Skull };

/** The dice that an event shows, in any of the games. */
export function diceOf(event: GameEvent): Die[] {
  const fields = new Map<string, unknown>(Object.entries(event));
  const count = (name: string): number => Number(fields.get(name) ?? 0);
  const numbered = (die: number, isHit: boolean): Die => ({
    Face: PIPS[die - 1] ?? Dice6,
    name: isHit ? `${die}, a hit` : String(die),
    isHit,
  });
  if (event.kind === 'die-rolled') return [numbered(count('die'), false)];
  if (event.kind !== 'rolled') return [];
  const dice = fields.get('dice');
  if (Array.isArray(dice))
    return dice.toSorted((a, b) => b - a).map((die, rank) => numbered(die, rank < count('hits')));
  return Object.entries(ZOMBIE_FACES).flatMap(([name, Face]) =>
    Array.from({ length: count(name) }, () => ({ Face, name, isHit: name === 'dead' })),
  );
}

export function Dice({ dice }: { dice: readonly Die[] }): VNode {
  return (
    <p class="dice" role="img" aria-label={`Rolled ${dice.map(({ name }) => name).join('; ')}`}>
      {dice.map(({ Face, name, isHit }, index) => (
        <span key={index} title={name} data-hit={isHit}>
          <Face size={28} />
          {!PIPS.includes(Face) && <small>{name}</small>}
        </span>
      ))}
    </p>
  );
}
