import type { Answer, ZombicideScene } from '@shamble/engine';

/** The fields that bare words fill when no option of that kind is open to show them. */
const USUAL_FIELDS: Readonly<Record<string, readonly string[]>> = {
  move: ['to'],
  drive: ['to', 'via'],
  melee: ['with', 'at'],
  ranged: ['with', 'at'],
};

const CELL = /^-?[a-z]{1,2}-?\d+$/i;
const PLACES = ['to', 'via', 'at', 'zone', 'toward'];

function valueFor(field: string, word: string, scene: ZombicideScene | undefined): unknown {
  if (/^\d+$/.test(word)) return Number(word);
  if (word === 'true') return true;
  const isCell = PLACES.includes(field) && CELL.test(word);
  return (isCell && scene?.nameOf(scene.zoneAt(word))) || word;
}

/** Reads an answer as a replay spells it: `move to=B2`, or just `move B2`. Any cell names its zone. */
export function typedAnswer(
  [first = '', ...words]: readonly string[],
  options: readonly Answer[],
  scene: ZombicideScene | undefined,
): Answer {
  const kind = first.toLowerCase();
  const sibling = options.find(
    (option) => option.kind === kind && Object.keys(option).length > words.length,
  );
  const fields = sibling
    ? Object.keys(sibling).filter((field) => field !== 'kind')
    : Object.hasOwn(USUAL_FIELDS, kind) && USUAL_FIELDS[kind];
  const entries = words.map((word, index) => {
    const [, named, value = word] = /^([\w-]+)=(.*)$/.exec(word) ?? [];
    const field = named ?? (fields ? fields[index] : undefined) ?? word;
    return [field, valueFor(field, value, scene)];
  });
  return { ...Object.fromEntries(entries), kind };
}
