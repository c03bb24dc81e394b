import { globSync } from 'node:fs';
import { join } from 'node:path';

export interface Job {
  name: string;
  /** Of the small input. A job without one has only one input. */
  size?: number;
  unit?: string;
  mostMegabytes?: number;
  args(size: number): string[];
}

const CONTENT = join(import.meta.dirname, '../../content');
const MISSION = join(CONTENT, 'toxic-city-mall/missions/m05-mall-raid.yaml');
const REPLAY = join(CONTENT, 'toxic-city-mall/replays/m05-mall-raid.yaml');

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function cardList(cards: number, extraColumns = 0): string {
  const extra = (prefix: string): string[] => numbers(extraColumns).map((n) => `${prefix}${n}`);
  const rows = numbers(cards).map((n) => [`Card ${n}`, 'Action', `Draw ${n} cards.`, ...extra('')]);
  return [['title', 'type', 'text', ...extra('note')], ...rows].map(String).join('\n');
}

/** Later jobs read what earlier ones wrote. `file` writes an input and returns its name. */
export function jobsIn(file: (name: string, text: string) => string): Job[] {
  const examples = globSync(join(CONTENT, '*/examples/**/*.yaml')).sort();
  const once = (name: string, ...args: string[]): Job => ({ name, args: () => args });
  const importing = (from: string, to: string): string[] => ['import', from, '-o', to, '--force'];
  const ofCards = (name: string, args: Job['args']): Job => ({
    name,
    size: 10,
    unit: 'cards',
    args,
  });
  const exportDeck = (to: string): Job => ({
    ...ofCards(`export a deck to ${to}`, (n) => [
      'export',
      `deck-${n}.yaml`,
      '--to',
      to,
      '-o',
      `deck-${n}.${to}`,
    ]),
    ...(to === 'png' && { mostMegabytes: 300 }),
  });
  const exportMission = (to: string): Job =>
    once(`export M05 to ${to}`, 'export', MISSION, '--to', to, '-o', `mission.${to}`);
  return [
    once('new mission', 'new', 'mission', 'first.yaml'),
    once('new mission --random', 'new', 'mission', 'random.yaml', '--random', '--seed', '1'),
    once('explain', 'explain', 'unknown-id'),
    once('schema', 'schema', 'mission'),
    once('replay M05', 'replay', REPLAY),
    { name: 'test', size: 20, unit: 'examples', args: (n) => ['test', ...examples.slice(0, n)] },
    {
      name: 'simulate M05',
      size: 4,
      unit: 'games',
      args: (n) => ['simulate', MISSION, `--games=${n}`],
    },
    ofCards('import csv', (n) => [
      ...importing(file('cards.csv', cardList(n)), `deck-${n}.yaml`),
      '--game=plain',
    ]),
    {
      name: 'import a wide csv',
      size: 20,
      unit: 'columns',
      args: (n) => [...importing(file('wide.csv', cardList(50, n)), 'wide.yaml'), '--game=plain'],
    },
    ...['pdf', 'png', 'svg', 'tts', 'lackey-set', 'csv', 'text', 'dvorak', 'lackey', 'mush'].map(
      exportDeck,
    ),
    ...['text', 'dvorak', 'lackey', 'mush'].map((from) =>
      ofCards(`import ${from}`, (n) => [
        ...importing(`deck-${n}.${from}`, 'back.yaml'),
        '--game=plain',
      ]),
    ),
    ...['pdf', 'png', 'svg', 'map', 'zproject'].map(exportMission),
    ...['map', 'zproject'].map((from) =>
      once(`import ${from}`, ...importing(`mission.${from}`, 'back.yaml')),
    ),
  ];
}
