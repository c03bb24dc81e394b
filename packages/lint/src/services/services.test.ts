import { builtInLibrary, ruleLink } from '@shamble/packs';
import { createLineIndex } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { exampleMission, header } from '../checks/examples.ts';
import { zombiDeck } from '../checks/zombi-decks.ts';
import { applyEdits, createWorkspace } from '../index.ts';
import { complete } from './complete.ts';
import { hover } from './hover.ts';
import { definition, references } from './navigate.ts';
import { prepareRename, rename } from './rename.ts';

const CURSOR = '‸';
const BOARD = `
  doors:
    - { id: shutter, at: F3, side: west, key: pass, tags: [wired] }
  objectives:
    - { id: pass, at: H1 } # the pass`;

const PACK = {
  'p/pack.yaml': `${header('pack', 'high-street', 'High Street')}\nuses: [zombicide-1e]\n`,
  'p/extras.yaml': `${header('deck', 'extras', 'Extras')}
type: equipment
cards:
  - { id: flare, name: "Flare [x](http://x)", text: <b>Bright</b> }
  - { id: flare-gun, name: Flare Gun, ranged: { dice: 1, uses-up: "flare" } }
`,
  'p/other.yaml': exampleMission({ goal: 'find: flare', board: BOARD }).replace(
    'corner-shop',
    'other',
  ),
};

/** The arguments of a service, for a mission in the pack whose text marks the cursor. */
function at(marked, others = PACK) {
  const text = marked.replace(CURSOR, '');
  const files = new Map([...Object.entries(others), ['p/m.yaml', text]]);
  const position = createLineIndex(text).positionAt(marked.indexOf(CURSOR));
  return [
    createWorkspace({ site: 'https://example.org', files, builtIn: builtInLibrary, ruleLink }),
    'p/m.yaml',
    position,
  ];
}

const withGoal = (goal) => exampleMission({ board: BOARD, goal });
const withRule = (lines) =>
  exampleMission({ board: BOARD, rest: `special-rules:\n  - title: A\n${lines}` });
const labels = (text, options) => complete(...at(text), options).map(({ label }) => label);

describe('completion', () => {
  it.each([
    ['ids of the right kind', withGoal('take: ‸'), ['pass', 'all', 'any']],
    ['ids and tags', withGoal('open: sh‸'), ['shutter', 'wired', 'all', 'any']],
    ['inside a bracket that is still open', withGoal('take: [pass, ‸'), ['pass', 'all', 'any']],
    ['nothing in prose', exampleMission({ title: 'The ‸' }), []],
    ['nothing in a comment', withGoal('take: pass # ‸'), []],
    ['no keys unless asked', withGoal('‸'), []],
  ])('offers %s', (_, text, expected) => {
    expect(labels(text)).toEqual(expected);
  });

  it('offers the tiles and cards of the packs in use, and no others', () => {
    expect(labels(exampleMission({ tiles: '1B, ‸' }))).toEqual(
      expect.arrayContaining(['5B', 'empty']),
    );
    expect(labels(exampleMission({ tiles: '1B, ‸' }))).not.toContain('4M');
    expect(labels(withGoal('find: { cards: ‸'))).toEqual(expect.arrayContaining(['flare', 'pan']));
  });

  it('replaces the face and keeps the turn', () => {
    const text = exampleMission({ tiles: '1B, 5‸B 180' });
    const offer = complete(...at(text)).find(({ label }) => label === '2B');
    const edited = applyEdits(text.replace(CURSOR, ''), [{ ...offer.range, text: offer.text }]);
    expect([offer.kind, edited]).toEqual(['tile', exampleMission({ tiles: '1B, 2B 180' })]);
  });

  it("offers only what the rule's event tells", () => {
    const after = (when) => labels(withRule(`    when: ${when}\n    then:\n      - burn: ‸`));
    expect(after('{ door-opened: shutter }')).toContain('event.zone');
    expect(after('{ start-of: round }')).not.toContain('event.zone');
  });

  it.each([
    ['a new line of a map', exampleMission({ board: '\n  ‸' }), 'doors', 'start'],
    ['an open brace', exampleMission({ board: '\n    - { at: H1, co‸' }), 'color', 'at'],
    ['an item of a list', withGoal('‸'), 'in-order', 'switch-on'],
    ['a fixed value', exampleMission({ board: '\n    - { at: H1, color: ‸ }' }), 'blue', 'north'],
    ['the kind', 'format: 1\nkind: ‸', 'mission', 'blue'],
    ['the type of a deck', `${header('deck', 'd', 'D')}\ntype: ‸`, 'spawn', 'mission'],
  ])('offers keys and values on %s', (_, text, offered, withheld) => {
    expect(labels(text, { keys: true })).toContain(offered);
    expect(labels(text, { keys: true })).not.toContain(withheld);
  });
});

describe('hover', () => {
  it("gives a card's figures and its rule", () => {
    const { markdown } = hover(...at(withGoal('find: fire-‸axe')));
    expect(markdown).toContain('**Fire Axe: card of zombicide-1e**');
    expect(markdown).toContain('dice 1, accuracy 4, damage 2');
    expect(markdown).toMatch(/\(https:\/\/example.org\/rules\/zombicide-1e\/.*#equipment-cards\)/);
  });

  it("keeps a pack's text as text", () => {
    const { markdown } = hover(...at(withGoal('find: fla‸re')));
    expect(markdown).toContain('Flare \\[x\\](http://x)');
    expect(markdown).toContain('\\<b\\>Bright');
  });

  it('links a key to its rule, and explains it when asked', () => {
    const cursor = at(withGoal('esc‸ape: all'));
    expect(hover(...cursor).markdown).toMatch(/^\[Rule: .*#escape\)$/);
    expect(hover(...cursor, { keys: true }).markdown).toMatch(/^Leave by the exit.*#escape\)$/s);
  });
});

describe('navigation', () => {
  it('goes to a declaration in the same file or another', () => {
    expect(definition(...at(withGoal('take: pa‸ss')))).toMatchObject({
      file: 'p/m.yaml',
      line: 17,
      column: 13,
    });
    expect(definition(...at(withGoal('find: ‸flare')))).toMatchObject({
      file: 'p/extras.yaml',
      line: 7,
    });
    expect(definition(...at(withGoal('find: ‸pan')))).toBeUndefined();
  });

  it("keeps one mission's ids apart from another's", () => {
    const places = references(...at(withGoal('take: pa‸ss')));
    expect(places.map(({ file, line }) => `${file}:${line}`)).toEqual([
      'p/m.yaml:15',
      'p/m.yaml:17',
      'p/m.yaml:20',
    ]);
  });
});

describe('rename', () => {
  function renamed(text, name) {
    const cursor = at(text);
    const { edits } = rename(...cursor, name);
    const entries = Object.entries(edits);
    return Object.fromEntries(
      entries.map(([file, all]) => [file, applyEdits(cursor[0].files.get(file), all)]),
    );
  }

  it('changes an id and its uses, and leaves comments alone', () => {
    expect(renamed(withGoal('take: pa‸ss'), 'badge')).toEqual({
      'p/m.yaml': withGoal('take: badge').replaceAll(': pass', ': badge'),
    });
  });

  it('changes a card across the pack, inside quotes too', () => {
    expect(renamed(withGoal('find: fl‸are'), 'torch')).toEqual({
      'p/m.yaml': withGoal('find: torch'),
      'p/other.yaml': PACK['p/other.yaml'].replace('flare', 'torch'),
      'p/extras.yaml': PACK['p/extras.yaml']
        .replace('flare,', 'torch,')
        .replace('"flare"', '"torch"'),
    });
  });

  it('changes a name that is a key, and an anchor once', () => {
    const rest = (name) =>
      `counters: { ${name}: 0 }\ndefeat:\n  - counter: &c { name: ${name} }\n  - counter: *c`;
    const text = exampleMission({ rest: rest('noise').replace('noise', 'no‸ise') });
    expect(renamed(text, 'din')).toEqual({ 'p/m.yaml': exampleMission({ rest: rest('din') }) });
  });

  it.each([
    ['take: pa‸ss', 'Shutter', /already names a door/],
    ['take: pa‸ss', 'two words', /only the letters/],
    ['take: pa‸ss', 'all', /meaning of its own/],
    ['find: pa‸n', 'wok', /comes with Shamble/],
    ['find: fl‸are', 'pan', /already names a card/],
  ])('refuses to turn %s into %s', (goal, name, refusal) => {
    expect(rename(...at(withGoal(goal)), name).refusal).toMatch(refusal);
  });

  it('refuses while a file that may use the name cannot be read', () => {
    const cursor = at(withGoal('find: fl‸are'), { ...PACK, 'p/bad.yaml': 'find: [flare' });
    expect(rename(...cursor, 'torch').refusal).toContain('p/bad.yaml');
  });

  it('tells what would be renamed', () => {
    expect(prepareRename(...at(withGoal('take: pa‸ss'))).name).toBe('pass');
    expect(prepareRename(...at(withGoal('ta‸ke: pass')))).toHaveProperty('refusal');
  });
});

describe('the cards of a Zombi deck', () => {
  const deck = (ammo) =>
    zombiDeck(`  - { id: harpoon, name: Harpoon, type: ammo, shots: 1, tags: [spears] }
  - { id: launcher, name: Launcher, type: gun, damage: 4, ammo: ${ammo} }`);

  it('complete by id and by tag', () => {
    const offers = complete(...at(deck(CURSOR), {})).map(({ label }) => label);
    expect(offers).toEqual(expect.arrayContaining(['harpoon', 'spears']));
    expect(offers).not.toContain('fire-axe');
  });

  it('are renamed wherever they are named', () => {
    const { edits } = rename(...at(deck(`har${CURSOR}poon`), {}), 'bolt');
    expect(applyEdits(deck('harpoon'), edits['p/m.yaml'])).toBe(
      deck('harpoon').replaceAll('harpoon', 'bolt'),
    );
  });
});

describe('piles, counts and players', () => {
  const withEffect = (effect, id = 'locker') =>
    `${withRule(`    when: { door-opened: shutter }\n    times: once\n    then:\n      - ${effect}`)}piles: [{ id: ${id}, equipment: weapon }]\n`;

  it.each([
    ['draw-card: { to: all, pile: ‸ }', ['locker', 'epic']],
    ['discard-top: { pile: ‸ }', ['locker', 'spawn', 'equipment']],
    ['hand-over: { who: all, to: ‸ }', ['first', 'event.player']],
    ['repeat: { times: { number-of: ‸ } }', ['zombies', 'team-size']],
    ['repeat: { times: { number-of: { ‸ } } }', ['pile', 'zones']],
    ['burn: { tile-of: { survivors: { player: { ‸ } } } }', ['fewest', 'pick']],
    ['burn: { where: [{ zombies: { in: ‸ } }] }', ['event.zone']],
  ])('complete in %s', (effect, offers) => {
    expect(labels(withEffect(effect), { keys: true })).toEqual(expect.arrayContaining(offers));
  });

  it('explain a count', () => {
    const text = withEffect('repeat: { times: { number-of: { zo‸nes: { in: A1 } } } }');
    expect(hover(...at(text), { keys: true }).markdown).toMatch(/How many zones/);
  });

  it('rename a pile wherever it is drawn from, but not to the name of a deck', () => {
    const draw = (id) =>
      `draw-card: { to: all, pile: ${id} }\n      - discard-top: { pile: ${id} }`;
    const marked = withEffect(draw('locker'), 'lo‸cker');
    const { edits } = rename(...at(marked), 'safe');
    expect(applyEdits(marked.replace(CURSOR, ''), edits['p/m.yaml'])).toBe(
      withEffect(draw('safe'), 'safe'),
    );
    expect(rename(...at(marked), 'spawn').refusal).toMatch(/meaning of its own/);
  });
});
