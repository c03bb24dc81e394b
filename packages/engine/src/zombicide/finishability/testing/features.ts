import type { Draft } from './draft.ts';

/** Each feature, with the percentage of missions that have it. */
export const FEATURES: Record<string, [number, (draft: Draft) => void]> = {
  keyring: [
    40,
    (draft) => {
      for (let keys = 0; keys < 3; keys++)
        draft.door({ key: draft.objective({ at: draft.zone(true), tags: ['keyring'] }) });
      draft.goals.push({ take: 'keyring' });
    },
  ],
  key: [45, (draft) => draft.door({ key: draft.objective() })],
  shuffle: [
    30,
    (draft) => {
      draft.door({ key: draft.objective({ shuffle: 'hidden' }) });
      draft.objective({ shuffle: 'hidden' });
      if (draft.odds(40)) draft.goals.push({ take: draft.objective({ shuffle: 'hidden' }) });
    },
  ],
  switch: [
    25,
    (draft) => {
      draft.switches.push({ id: 'lever', at: draft.zone(), once: draft.odds(50) });
      draft.door({ switch: 'lever' });
    },
  ],
  trigger: [
    25,
    (draft) => {
      const door = draft.door({ locked: true });
      const when = draft.odds(50)
        ? { 'objective-taken': draft.objective() }
        : { entered: { at: draft.zone() } };
      draft.rule({ when, then: [{ [draft.pick(['open', 'unlock'])]: door }] });
    },
  ],
  flag: [
    15,
    (draft) => {
      draft.door({ if: [{ flag: 'power' }] });
      draft.rule({
        action: { label: 'Start the generator', at: draft.zone() },
        then: [{ 'set-flag': 'power' }],
      });
    },
  ],
  counter: [
    20,
    (draft) => {
      const parts = [draft.objective(), draft.objective()];
      draft.rule({
        when: { 'objective-taken': parts },
        times: 'always',
        then: [{ add: { counter: 'parts', amount: 1 } }],
      });
      draft.goals.push({
        fulfil: [{ counter: { name: 'parts', 'at-least': draft.pick([1, 2, 2, 2, 3]) } }],
      });
    },
  ],
  car: [
    20,
    (draft) => {
      draft.cars.push({
        at: draft.zone(false),
        kind: 'police',
        holds: [],
        key: draft.odds(60) ? draft.objective() : undefined,
      });
      if (draft.odds(70)) draft.cars.push({ at: draft.zone(false), kind: 'police', holds: [] });
      draft.escape = { who: 'all', 'by-car': true };
    },
  ],
  rubble: [20, (draft) => draft.rubble.push(draft.zone())],
  barricade: [25, (draft) => draft.barricades.push({ ...draft.gap(), wide: true, rebuild: false })],
  cache: [
    12,
    (draft) => {
      draft.caches.push({ at: draft.zone(), cards: ['gasoline'] });
      draft.goals.push({ find: 'gasoline' });
    },
  ],
  kill: [
    12,
    (draft) => {
      draft.zombies.push({ zombie: 'fatty', at: draft.zone(), id: 'boss', alone: true });
      if (draft.odds(70)) draft.objective({ gives: 'fire-axe' });
      draft.goals.push({ kill: 'boss' });
    },
  ],
  choice: [
    10,
    (draft) => {
      const doors = [draft.door({ locked: true }), draft.door({ locked: true })];
      const options = doors.map((door, index) => ({
        label: `Key ${index + 1}`,
        then: [{ unlock: door }],
      }));
      draft.goals.push({ open: draft.odds(25) ? doors : draft.pick(doors) });
      draft.objective({ then: [{ choose: { options } }] });
    },
  ],
  closing: [
    10,
    (draft) => {
      const door = draft.door({});
      draft.rule({
        when: { 'objective-taken': draft.objective({ tags: ['loot'] }) },
        then: [{ close: door }, { lock: door }],
      });
      draft.goals.push({ take: 'loot' });
    },
  ],
  trap: [
    8,
    (draft) =>
      draft.rule({
        when: { entered: { at: draft.zone() } },
        then: [{ lose: 'The floor gives way.' }],
      }),
  ],
  timer: [
    8,
    (draft) => {
      const fuse = draft.objective();
      draft.rule({ when: { 'objective-taken': fuse }, then: [{ 'start-timer': 'fuse' }] });
      draft.rule({ when: { 'timer-ended': 'fuse' }, then: [{ lose: 'It blows up.' }] });
      draft.goals.push({ take: fuse });
    },
  ],
  deadline: [6, (draft) => draft.defeat.push({ round: { 'at-least': draft.pick([8, 12, 20]) } })],
};
