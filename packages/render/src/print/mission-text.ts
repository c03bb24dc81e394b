import type { Provenance } from '@shamble/schema';
import { FADED_INK, FRAMES, INK, tint } from '../cards/palette.ts';
import type { MissionSheet, SheetGoal, SheetRule } from '../sentences/index.ts';
import { rectangle } from '../svg/shapes.ts';
import { type FontStyle, MM_PER_POINT } from '../type/measure.ts';
import { type Run, runsOf } from '../type/runs.ts';
import { labelsOf } from '../type/text-box.ts';
import { wrap } from '../type/wrap.ts';
import type { Strip } from './columns.ts';

interface Item {
  runs: Run[];
  /** A bullet or a number, which hangs before it. */
  marker?: string;
  depth?: number;
  fill?: string;
}

// In ems.
const LINE = 1.27;
const INDENT = 1.3;

/** The words of a mission's sheet, as lines of a column. */
export function missionText(sheet: MissionSheet, points: number, width: number): Strip[] {
  const tokens = sheet.tokens.map(({ name, count }) => `${name}\u00A0×\u00A0${count}`);
  const sections: [heading: string | undefined, items: Item[]][] = [
    [undefined, prose(sheet.story ?? '', 'italic').map((item) => ({ ...item, fill: FADED_INK }))],
    ['Objectives', goalItems(sheet.goals)],
    ['The mission is lost if', sheet.defeat.map(bulleted)],
    [
      'Set-up',
      [
        ...titled('Tiles', sheet.tiles.join(', ')),
        ...titled('Tokens', tokens.join(', ')),
        ...sheet.setup.map((step, at) => ({ runs: runsOf(step), marker: `${at + 1}.` })),
      ],
    ],
    [
      'Special rules',
      [...sheet.boardRules, ...sheet.specialRules, ...sheet.homeMade].flatMap(ruleItems),
    ],
    ['Our rulings', sheet.rulings.map(bulleted)],
    ['Sources', sheet.sources.flatMap(({ about, provenance }) => sourceItems(about, provenance))],
    [
      'Spoilers: read each only when told to',
      [...sheet.objectiveCards, ...sheet.notes].flatMap(ruleItems),
    ],
  ];
  const size = points * MM_PER_POINT;
  return sections
    .filter(([, items]) => items.length > 0)
    .flatMap(([heading, items]) => [
      ...(heading ? [headingStrip(heading, size, width)] : []),
      ...items.flatMap((item) => itemStrips(item, size, width)),
    ]);
}

/** Markdown's paragraphs and lists. */
function prose(markdown: string, style: FontStyle = 'regular'): Item[] {
  const blocks = markdown.split(/\n\s*\n|\n(?=[-*] |\d+\. )/).filter((block) => block.trim());
  return blocks.map((block) => {
    const [marked = '', number] = /^(?:[-*]|(\d+\.)) /.exec(block) ?? [];
    return {
      runs: runsOf(block.slice(marked.length), style),
      ...(marked && { marker: number ?? '•' }),
    };
  });
}

function bulleted(markdown: string): Item {
  return { runs: runsOf(markdown), marker: '•' };
}

function titled(title: string, markdown: string): Item[] {
  const lead: Run = { text: /[.!?…]$/.test(title) ? `${title} ` : `${title}. `, style: 'bold' };
  return prose(markdown).map((item, at) =>
    at === 0 ? { ...item, runs: [lead, ...item.runs] } : item,
  );
}

function ruleItems({ title, text, provenance }: SheetRule): Item[] {
  return titled(provenance?.source === 'stand-in' ? `${title} (stand-in)` : title, text);
}

function goalItems({ text, ordered, steps }: SheetGoal, depth = -1, marker?: string): Item[] {
  return [
    { runs: runsOf(text), ...(marker && { marker, depth }) },
    ...steps.flatMap((step, at) => goalItems(step, depth + 1, ordered ? `${at + 1}.` : '•')),
  ];
}

function sourceItems(about: string, { source, note = '' }: Provenance): Item[] {
  const origin = {
    rulebook: 'is from the rulebook',
    secondary: 'is from a secondary source',
    'stand-in': 'is a stand-in, not the printed one',
  }[source];
  return [{ runs: runsOf(`The ${about} ${origin}. ${note}`), fill: FADED_INK }];
}

function headingStrip(heading: string, size: number, width: number): Strip {
  const line: Run[] = [{ text: heading.toUpperCase(), style: 'bold' }];
  return {
    height: size * 1.5,
    spaceAbove: size * 1.1,
    keepsWithNext: true,
    draw: (x, y) => [
      ...labelsOf(line, x, y, size * 1.1, FRAMES.rust),
      rectangle({ x, y: y + size * 1.4, width, height: 0.25 }, tint(FRAMES.rust, 0.5)),
    ],
  };
}

function itemStrips(
  { runs, marker, depth = 0, fill = INK }: Item,
  size: number,
  width: number,
): Strip[] {
  const indent = (Math.min(depth, 6) + (marker ? 1 : 0)) * INDENT * size;
  const hanging: Run[] = marker ? [{ text: marker, style: 'bold' }] : [];
  const lines = wrap(runs, size, width - indent);
  return lines.map((line, at) => ({
    height: size * LINE,
    spaceAbove: at === 0 ? size * 0.4 : 0,
    // Neither a first nor a last line stands alone in a column.
    keepsWithNext: lines.length > 1 && (at === 0 || at === lines.length - 2),
    draw: (x, y) => [
      ...labelsOf(at === 0 ? hanging : [], x + indent - INDENT * size, y, size, FRAMES.rust),
      ...labelsOf(line, x + indent, y, size, fill),
    ],
  }));
}
