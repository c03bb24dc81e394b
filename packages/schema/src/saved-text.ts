import { isMap, isNode, isSeq, parseDocument } from 'yaml';
import { sum } from './common/numbers.ts';
import type { Progress } from './kinds/progress.ts';
import type { Recording, Replay } from './kinds/replay.ts';
import { utf8Of } from './read/decode.ts';
import { limits } from './read/limits.ts';
import { type Layout, writeYaml } from './write-yaml.ts';

type Saved = Replay | Progress;

/** One answer to a line, and one key to a line elsewhere, which is easier to edit. */
const layout: Layout = (value, path) =>
  path.at(-2) === 'answers' || path.at(-1) === 'dice' || Object.keys(value ?? {}).length === 0;

function valuesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  const keys = Array.isArray(value) ? 0 : Object.keys(value).length;
  return 1 + keys + sum(Object.values(value).map(valuesIn));
}

/** The save without the earliest quarter of its logs, if it has any left. */
function withFewerLogs(saved: Saved): Saved | undefined {
  const recording: Recording | undefined = saved.kind === 'replay' ? saved : saved.game;
  const logged = recording?.rounds.filter(({ log }) => log.length > 0) ?? [];
  const dropped = logged.slice(0, Math.ceil(logged.length / 4));
  if (!recording || dropped.length === 0) return undefined;
  const rounds = recording.rounds.map((round) =>
    dropped.includes(round) ? { ...round, log: [] } : round,
  );
  return saved.kind === 'replay'
    ? { ...saved, rounds }
    : { ...saved, game: { ...recording, rounds } };
}

/** Gives each node the comments of the one in its place, and returns those that have no place. */
function carryComments(from: unknown, to: unknown): string[] {
  if (!isNode(from)) return [];
  const { commentBefore, comment } = from;
  if (isNode(to)) Object.assign(to, { commentBefore, comment });
  const homeless = isNode(to) ? [] : [commentBefore, comment].flatMap((each) => each ?? []);
  if (isSeq(from)) {
    const items = isSeq(to) ? to.items : [];
    homeless.push(...from.items.flatMap((item, index) => carryComments(item, items[index])));
  } else if (isMap(from)) {
    for (const { key, value } of from.items) {
      const pair = isMap(to) ? to.items.find((each) => `${each.key}` === `${key}`) : undefined;
      homeless.push(...carryComments(key, pair?.key), ...carryComments(value, pair?.value));
    }
  }
  return homeless;
}

function withCommentsOf(earlier: string, text: string): string {
  if (!/(^|\s)#/.test(earlier)) return text;
  const [from, to] = [parseDocument(earlier), parseDocument(text)];
  const homeless = carryComments(from.contents, to.contents);
  to.commentBefore = [from.commentBefore ?? [], homeless].flat().join('\n') || null;
  to.comment = from.comment;
  return to.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/**
 * A saved game or campaign as YAML, with a mark at its end, and the comments of the `earlier` text
 * that it replaces. A game too long for the reader's limits loses its earliest logs, since its
 * answers can bring them back.
 */
export function savedText(saved: Saved, earlier = ''): string {
  const { format, kind, 'end-marked': _, end: __, ...rest } = saved;
  const data = { format, kind, 'end-marked': true, ...rest, end: true };
  const text = withCommentsOf(earlier, writeYaml(data, layout));
  const isReadable = valuesIn(data) <= limits.values && utf8Of(text).length <= limits.bytes;
  const shorter = isReadable ? undefined : withFewerLogs(saved);
  return shorter ? savedText(shorter, earlier) : text;
}
