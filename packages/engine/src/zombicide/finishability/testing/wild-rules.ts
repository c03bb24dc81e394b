import type { Data, Draft } from './draft.ts';

type Maker = () => Data;

/** Adds goals and rules whose words are drawn at random, with no regard for sense. */
export function addWildRules(draft: Draft): void {
  const one = (makers: readonly Maker[]): Data => draft.pick(makers)();
  const zone = (): string => draft.zone();
  const door = (): unknown => draft.pick(draft.doors).id;
  const spare = draft.objective({
    at: draft.odds(70) ? zone() : undefined,
    shuffle: draft.odds(30) ? 'pair' : undefined,
  });
  const other = draft.objective({ shuffle: draft.objectives.at(-1)?.shuffle });
  const objective = (): string => draft.pick(['objective-0', spare, other]);
  draft.switches.push({ id: 'lever', at: zone(), once: draft.odds(30) });
  draft.tokens.push({
    id: 'crate',
    label: 'Crate',
    at: zone(),
    carry: draft.odds(40) ? 'freely' : undefined,
  });

  const fact = (): Data =>
    one([
      () => ({ flag: 'power' }),
      () => ({
        counter: {
          name: 'parts',
          [draft.pick(['at-least', 'at-most', 'exactly'])]: draft.pick([-1, 0, 1, 2]),
        },
      }),
      () => ({ taken: objective() }),
      () => ({ open: door() }),
      () => ({ active: 'lever' }),
      () => ({ survivors: { who: { in: zone() } } }),
      () => ({ survivors: { who: { carrying: 'crate' } } }),
      () => ({ cards: { which: 'gasoline' } }),
      () => ({ tokens: { which: 'crate', 'at-most': 0 } }),
    ]);
  const condition = (): Data =>
    one([fact, fact, fact, () => ({ not: fact() }), () => ({ any: [fact(), fact()] })]);
  const deed = (): Data =>
    one([
      () => ({ [draft.pick(['open', 'unlock', 'unlock', 'close', 'lock', 'remove'])]: door() }),
      () => ({ [draft.pick(['open', 'unlock'])]: { kind: 'door', pick: 'chosen' } }),
      () => ({ [draft.pick(['set-flag', 'set-flag', 'clear-flag'])]: 'power' }),
      () => ({ add: { counter: 'parts', amount: draft.pick([-1, 1, 1, 2]) } }),
      () => ({ set: { counter: 'parts', to: draft.pick([0, 2]) } }),
      () => ({
        place: { tokens: draft.pick(['crate', 'lever', 'objective-0', 'pair', spare]), at: zone() },
      }),
      () => ({ remove: draft.pick(['crate', 'objective-0', 'lever']) }),
      () => ({ 'set-exit': zone() }),
      () => ({ 'move-survivors': { who: 'all', to: zone() } }),
      () => ({ 'give-card': { to: 'all', card: draft.pick(['gasoline', 'crowbar']) } }),
      () => ({ discard: { from: 'all', card: draft.pick(['gasoline', 'crowbar']) } }),
      () => ({ [draft.pick(['win', 'lose'])]: 'So it ends.' }),
    ]);
  const effect = (): Data =>
    one([
      ...[deed, deed, deed, deed],
      () => ({ check: { if: [condition()], then: [deed()], else: [deed()] } }),
      () => ({ choose: { options: ['This', 'That'].map((label) => ({ label, then: [deed()] })) } }),
    ]);
  const occasion = (): Data =>
    one([
      () => ({ action: { label: 'Tinker', at: draft.pick([zone(), zone(), 'crate']) } }),
      () => ({ when: { 'objective-taken': objective() } }),
      () => ({ when: { 'door-opened': door() } }),
      () => ({ when: { [draft.pick(['switched-on', 'switched-off'])]: 'lever' } }),
      () => ({ when: { entered: { at: zone() } } }),
      () => ({ when: { searched: zone() } }),
      () => ({ when: { becomes: [condition()] } }),
      () => ({ when: { [draft.pick(['picked-up', 'removed'])]: 'crate' } }),
      () => ({ when: { 'start-of': 'game' } }),
    ]);

  for (let rules = draft.pick([2, 3, 4]); rules > 0; rules--) {
    const then = draft.odds(30) ? [effect(), effect()] : [effect()];
    const times = draft.pick(['once', 'once', 'always']);
    draft.rule({ ...occasion(), if: draft.odds(30) ? [condition()] : undefined, times, then });
  }
  if (draft.odds(15)) {
    const rule = {
      forbid: { action: draft.pick(['open-door', 'take-objective', 'move']), in: zone() },
    };
    draft.rule({ rule, times: undefined, while: draft.odds(70) ? [condition()] : undefined });
  }
  if (draft.odds(10)) draft.defeat.push(condition());
  draft.door(
    one([
      () => ({ locked: true }),
      () => ({ key: spare }),
      () => ({ switch: 'lever' }),
      () => ({ if: [condition()] }),
    ]),
  );
  draft.goals.push(
    one([
      () => ({ fulfil: [condition()] }),
      () => ({ take: draft.pick([objective(), 'all']) }),
      () => ({ reach: { at: zone(), who: draft.pick(['any', 'all']) } }),
      () => ({ deliver: { tokens: 'crate', to: zone() } }),
      () => ({ either: [{ destroy: 'crate' }, { open: door() }] }),
    ]),
  );
}
