import type { Marker } from '@shamble/schema';
import { carsIn } from '../core/actions/cars.ts';
import { needsToBeOnFootTo } from '../core/actions/moving.ts';
import { arrange } from '../core/survivors/arranging.ts';
import { handsOf, slotsOf } from '../core/survivors/inventory.ts';
import { zoneOfToken } from '../core/tokens.ts';
import { type Action, type Module, type ModuleMaker, refusal } from '../model/module.ts';
import type { Answer, ZoneName } from '../model/protocol.ts';
import type { Play, Scene } from '../model/scene.ts';
import type { Survivor } from '../model/table.ts';
import type { TokenOf } from '../model/tokens.ts';
import { carriedBy } from './selection/tokens.ts';

declare module '../model/protocol.ts' {
  interface Answers {
    'pick-up': { token: string };
    /** On the ground, or into a car. */
    'put-down': { token: string; into?: string };
  }
  interface Events {
    'picked-up': { survivor: string; at: ZoneName; token: string };
    'put-down': { survivor: string; at: ZoneName; token: string; into: string | null };
  }
}

const RULE = 'special-rules';
const NO_ROOM = refusal(RULE, 'The survivor cannot carry any more.');

function carryOf({ plan }: Scene, token: TokenOf<'token'>): Marker['carry'] {
  return plan.scenario.board.tokens[token.source]?.carry;
}

function burden(scene: Scene, survivor: Survivor, ...ways: Marker['carry'][]): number {
  return carriedBy(scene, survivor.id).filter((token) => ways.includes(carryOf(scene, token)))
    .length;
}

/** Copies of one token in one place are alike, so only the first is offered. */
function firstOfEach(tokens: readonly TokenOf<'token'>[]): TokenOf<'token'>[] {
  return tokens.filter(
    (token) =>
      tokens.find(({ source, holder }) => source === token.source && holder === token.holder) ===
      token,
  );
}

const pickUp: Action<'pick-up'> = {
  kind: 'pick-up',
  otherwise: refusal(RULE, "There is no such token to pick up in the survivor's zone."),
  countsAs: 'pick-up',
  blocked: needsToBeOnFootTo('pick-up'),
  candidates({ scene, survivor }) {
    const isLoose = ({ holder }: TokenOf<'token'>): boolean =>
      !scene.table.survivors.some(({ id }) => id === holder);
    const here = scene.table.tokens
      .filter((token) => token.kind === 'token')
      .filter(
        (token) =>
          carryOf(scene, token) && isLoose(token) && zoneOfToken(scene, token) === survivor.zone,
      );
    return firstOfEach(here).map(({ id }) => ({ kind: 'pick-up', token: id }));
  },
  refuse({ token }, { scene, survivor }) {
    const carry = carryOf(scene, scene.token('token', token));
    const room = carry === 'in-a-hand' ? handsOf(scene, survivor) : slotsOf(scene, survivor);
    return carry !== 'freely' && room === 0 ? NO_ROOM : undefined;
  },
  perform({ token: id }, survivor, play) {
    const token = play.token('token', id);
    play.updateToken(token, { holder: survivor.id });
    if (carryOf(play, token) !== 'freely') play.schedule(arrange(survivor));
    play.emit({
      kind: 'picked-up',
      survivor: survivor.id,
      at: play.nameOf(survivor.zone),
      token: id,
      rule: RULE,
    });
  },
};

function release(
  play: Play,
  survivor: Survivor,
  token: TokenOf<'token'>,
  into: string | null,
): void {
  play.updateToken(token, { holder: into, zone: survivor.zone });
  play.emit({
    kind: 'put-down',
    survivor: survivor.id,
    at: play.nameOf(survivor.zone),
    token: token.id,
    into,
    rule: RULE,
  });
}

const putDown: Action<'put-down'> = {
  kind: 'put-down',
  otherwise: refusal(RULE, 'The survivor carries no such token, or there is no such car here.'),
  cost: ({ into }) => (into === undefined ? 0 : 1),
  candidates: ({ scene, survivor }) =>
    firstOfEach(carriedBy(scene, survivor.id).filter((token) => carryOf(scene, token))).flatMap(
      ({ id: token }): Answer<'put-down'>[] => [
        { kind: 'put-down', token },
        ...carsIn(scene, survivor.zone).map(
          ({ id }): Answer<'put-down'> => ({ kind: 'put-down', token, into: id }),
        ),
      ],
    ),
  perform({ token, into = null }, survivor, play) {
    release(play, survivor, play.token('token', token), into);
    play.schedule(arrange(survivor));
  },
};

function dropAll({ survivor }: { survivor: string }, play: Play): void {
  for (const token of carriedBy(play, survivor))
    release(play, play.survivor(survivor), token, null);
}

const porters: Module = {
  actions: [pickUp, putDown],
  modifiers: {
    slots: (slots, survivor, scene) => slots - burden(scene, survivor, 'in-a-slot', 'in-a-hand'),
    hands: (hands, survivor, scene) => hands - burden(scene, survivor, 'in-a-hand'),
  },
  reactions: { died: dropAll, downed: dropAll },
};

export const carrying: ModuleMaker = ({ scenario }) =>
  scenario.board.tokens.length > 0 ? [porters] : [];
