import { dangerLevels, type SpawnCard } from '@shamble/schema';
import type { Names } from '../../sentences/names.ts';
import { type Design, paragraphsOf } from '../face.ts';
import { FRAMES } from '../palette.ts';

export function spawnDesign(card: SpawnCard, names: Names): Design {
  const { activates, manhole, rush, number } = card;
  const type = activates ? 'Extra activation' : manhole ? 'Manhole' : rush ? 'Rush' : 'Spawn';
  const lineOf = (line: SpawnCard['blue']): string => {
    const groups =
      typeof line === 'object' ? Object.entries(line).filter(([, count]) => count > 0) : [];
    return groups.map(([id, count]) => group(id, count, names)).join(', ') || 'Nothing';
  };
  const activation = (id: string, level: string): string =>
    level === 'blue' ? 'Nothing' : `All ${names.zombie(id, 2)} activate`;
  const reminders = [
    ...(manhole ? ['They appear at each manhole on a tile with survivors.'] : []),
    ...(rush ? ['They activate as soon as they appear.'] : []),
  ];
  return {
    name: card.name ?? (number === undefined ? 'Zombies' : `Zombies #${number}`),
    type,
    levels: dangerLevels.map((level) => ({
      level,
      text: activates ? activation(activates, level) : lineOf(card[level]),
    })),
    rules: card.text === undefined ? reminders : paragraphsOf(card.text),
    color: type === 'Spawn' ? FRAMES.moss : activates ? FRAMES.rust : FRAMES.teal,
    emblem: 'skull',
  };
}

export function group(id: string, count: number, names: Names): string {
  return `${count} ${names.zombie(id, count)}`;
}
