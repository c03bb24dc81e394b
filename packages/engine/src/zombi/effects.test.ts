import { describe, expect, it } from 'vitest';
import { attack, gameFor, pass, play, stage } from './testing/stage.ts';

const use = (card) => ({ kind: 'use', card });
const choose = (target) => ({ kind: 'choose', target });
const card = (type, rules, more = '') =>
  `{ id: it, name: It, type: ${type}, rules: [${rules}], ${more} }`;

/** The first human holds an Action with this rule. */
const holding = (rule, position = {}) =>
  stage({ human: [card('action', `{ ${rule} }`)], hands: { 1: ['it'] }, ...position });
const after = (effects, position) => holding(`then: [${effects}]`, position).do(play('it'));

describe('effects', () => {
  it('damage is reduced by armour, unless it is piercing', () => {
    const effects =
      'damage: { to: self, amount: 3 }, damage: { to: self, amount: 2, piercing: true }';
    expect(after(effects, { inPlay: { 1: ['vest on hero'] } }).thing('hero').damage).toBe(3);
  });

  it('destroy kills the chosen figure alone', () => {
    const game = holding('choose: zombie, then: { destroy: chosen }', {
      inPlay: { 0: ['walker', 'giant'] },
    }).do(play('it'));
    expect(game.refusal(choose('hero'))).toBe('card-effects');
    expect(game.do(choose('giant')).world.discards.resources).toEqual(['giant']);
  });

  it('stun costs a zombie one attack', () => {
    const game = after('stun: zombies', { inPlay: { 0: ['walker'] } });
    expect(game.until('zombie-attack').world.round).toBe(2);
  });

  it('stun costs a human one action', () => {
    const game = after('stun: self');
    expect([game.world.actions, game.do(pass).world.actions]).toEqual([0, 1]);
  });

  it('break takes one card, and a zombie can die of losing its Enhancement', () => {
    const game = after('break: { card: enhancement, on: zombies }', {
      inPlay: { 0: ['walker', 'claws on walker'] },
      damage: { walker: 3 },
    });
    expect(game.world.discards.resources).toEqual(['claws', 'walker']);
  });

  it('draw, fetch and recover bring cards to the hand', () => {
    const game = after(
      'draw: { pile: main, count: 2 }, fetch: bullets, break: { card: vest, on: self }, recover: armor',
      {
        inPlay: { 1: ['vest on hero'] },
        draws: { search: ['junk', 'axe', 'knife', 'saw', 'clip'] },
        bare: true,
      },
    );
    const gained = [...game.events('drew').slice(1, 3), ...game.events('took')];
    expect(gained.map((event) => event.card)).toEqual(['axe', 'knife', 'clip', 'vest']);
    expect(game.world.hands[1]).toEqual(expect.arrayContaining(['axe', 'knife', 'clip', 'vest']));
  });

  it('discard takes no more than a hand holds', () => {
    const discarded = after('discard: { from: humans, count: 5 }').events('discarded');
    expect(discarded.filter(({ seat }) => seat === 1)).toHaveLength(2);
  });

  it('see-hands shows the cards to its player alone', () => {
    const game = after('see-hands: true', { hands: { 0: ['claws'], 1: ['it'] } });
    const [seen] = game.events('hand-seen');
    expect(game.match.engine.redact(seen, 1).cards).toEqual(['claws']);
    expect(game.match.engine.redact(seen, 2)).not.toHaveProperty('cards');
  });

  it('extra-actions lengthens the segment', () => {
    const game = after('extra-actions: 2', { inPlay: { 0: ['giant'] } });
    game.do(attack('hero', 'giant'), attack('hero', 'giant'));
    expect(game.state.decision.kind).toBe('zombie-attack');
  });

  it('progress stops at 0, and can complete a goal', () => {
    const position = { inPlay: { 1: ['van'] } };
    const change = (amount) => `progress: { side: human, amount: ${amount} }`;
    expect(after(`${change(-5)}, ${change(1)}`, position).thing('van').progress).toBe(1);
    const won = holding(`then: { ${change(1)} }`, { inPlay: { 1: ['van', 'key'] } });
    expect(won.do({ kind: 'work', goal: 'van' }, play('it')).state.outcome.result).toBe('won');
  });

  it('an attached Action stays and counts down', () => {
    const rules = [
      '{ choose: ally, then: { attach: chosen } }',
      '{ when: turn-end, then: { add-counters: 1 } }',
      '{ when: turn-end, if: { counters: 2 }, then: { destroy: self } }',
    ];
    const game = stage({
      zombie: [card('action', rules.join())],
      inPlay: { 1: ['friend'] },
      hands: { 0: ['it'] },
    });
    game.until('resources').do(play('it'));
    expect(game.thing('it')).toMatchObject({ on: 'friend', counters: 1 });
    expect(game.until('act', 3).thing('friend')).toBeUndefined();
    expect(game.world.discards['zombie-actions']).toContain('it');
  });
});

describe('conditions', () => {
  it.each([
    ['in-play: { card: zombie, at-least: 2 }', true],
    ['in-play: { card: walker, at-least: 2 }', false],
    ['is: { who: zombies, card: giant }', true],
    ['is: { who: self, card: ally }', false],
    ['has: { who: self, card: bullets }', true],
    ['has: { who: zombies, card: enhancement }', false],
    ['wounded: zombies', true],
    ['wounded: people', false],
    ['from-round: 1', true],
    ['not: { from-round: 2 }', true],
    ['counters: 1', false],
  ])('%s is %s', (condition, holds) => {
    const game = holding(`if: { ${condition} }, then: { stun: self }`, {
      inPlay: { 0: ['walker', 'giant'], 1: ['pistol on hero', 'clip on pistol'] },
      damage: { giant: 1 },
    });
    expect(game.refusal(play('it'))).toBe(holds ? undefined : 'action-cards');
  });
});

describe('moments', () => {
  it("a weapon's rules run only when it is the one used", () => {
    const position = {
      human: [card('melee', '{ when: attacks, then: { boost: 5 } }', 'damage: 0')],
      inPlay: { 0: ['giant'], 1: ['it on hero', 'knife on hero'] },
    };
    const damage = (weapon) =>
      stage(position)
        .do(attack('hero', 'giant', weapon))
        .thing('giant').damage;
    expect([damage('it'), damage('knife')]).toEqual([6, 2]);
  });

  it('`hits` needs damage, and `kills` a death', () => {
    const rules =
      '{ when: hits, then: { add-counters: 1 } }, { when: kills, then: { add-counters: 10 } }';
    const counters = (target) =>
      stage({
        zombie: [card('zombie', rules, 'wounds: 1, damage: 2')],
        settings: { players: 2 },
        inPlay: { 0: ['it'], 1: ['friend', 'vest on hero'] },
      })
        .until('zombie-attack')
        .do(attack('it', target))
        .thing('it').counters;
    expect(['hero', 'hero#2', 'friend'].map(counters)).toEqual([0, 1, 11]);
  });

  it('`dies` still knows the attacker', () => {
    const rule = '{ when: dies, then: { damage: { to: attacker, amount: 2 } } }';
    const game = stage({
      zombie: [card('zombie', rule, 'wounds: 1, damage: 1')],
      inPlay: { 0: ['it'] },
    });
    expect(game.do(attack('hero', 'it')).thing('hero').damage).toBe(2);
  });

  it('`used` takes the action, and `used-freely` works once a turn for its cost', () => {
    const rules =
      '{ when: used-freely, cost: 1, then: { add-counters: 1 } }, { when: used, then: { discard-this: true } }';
    const game = stage({ human: [card('item', rules)], inPlay: { 1: ['it on hero'] } });
    game.do(use('it'), { kind: 'discard', card: 'junk' });
    expect(game.world).toMatchObject({ actions: 1, hands: [[], ['idle']] });
    expect(game.refusal(use('it'))).toBe('powers');
    game.do({ ...use('it'), power: 2 });
    expect([game.world.round, game.thing('it')]).toEqual([2, undefined]);
  });
});

it('a card with text alone is listed as unenforced, and says so when played', () => {
  const position = { human: [card('action', '', 'text: Sing.')], hands: { 1: ['it'] } };
  expect(gameFor(position).engine.rules.unenforced).toEqual(['It']);
  expect(stage(position).do(play('it')).events('not-enforced')).toMatchObject([{ card: 'it' }]);
});
