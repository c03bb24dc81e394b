import { dangerLevels, type SpawnCard } from '@shamble/schema';
import { SEVERAL } from '../../languages/language.ts';
import type { Names } from '../../sentences/names.ts';
import { type Design, paragraphsOf } from '../face.ts';
import { FRAMES } from '../palette.ts';

export function spawnDesign(card: SpawnCard, names: Names): Design {
  const { language } = names;
  const { activates, manhole, rush, number } = card;
  const type = activates ? 'activation' : manhole ? 'manhole' : rush ? 'rush' : 'spawn';
  const nothing = language.say('card.nothing');
  const lineOf = (line: SpawnCard['blue']): string => {
    const groups =
      typeof line === 'object' ? Object.entries(line).filter(([, count]) => count > 0) : [];
    return groups.map(([id, count]) => group(id, count, names)).join(', ') || nothing;
  };
  const activation = (id: string, level: string): string =>
    level === 'blue'
      ? nothing
      : language.say('card.activate', { zombies: names.zombie(id, SEVERAL) });
  const reminders = [
    ...(manhole ? [language.say('card.manhole')] : []),
    ...(rush ? [language.say('card.rush')] : []),
  ];
  return {
    name: card.name ?? language.say('card.numbered', { number: number?.toString() }),
    type: language.say(`card.type.${type}`),
    levels: dangerLevels.map((level) => ({
      level,
      text: activates ? activation(activates, level) : lineOf(card[level]),
    })),
    rules: card.text === undefined ? reminders : paragraphsOf(language.name(card.text)),
    color: type === 'spawn' ? FRAMES.moss : activates ? FRAMES.rust : FRAMES.teal,
    emblem: 'skull',
  };
}

export function group(id: string, count: number, names: Names): string {
  return names.language.say('count', { count, thing: names.zombie(id, count) });
}
