import type { Path, RestrictableAction } from '@shamble/schema';
import { NOWHERE } from '../../board/index.ts';
import { LIST_OF_KIND, zoneOfToken } from '../../core/tokens.ts';
import type { Token, TokenOf } from '../../model/tokens.ts';
import type { Deed } from '../step.ts';
import { exploring } from './catacombs.ts';
import { doneByRules, happens, placingsOf } from './effects.ts';
import type { Fact, Need } from './facts.ts';
import type { Logic } from './logic.ts';
import { anyoneIn, doneIn, permitted } from './movement.ts';
import { safely } from './perils.ts';
import { isFixed, zonesNow } from './places.ts';

/** A need that is about a token. A door printed on a tile has no place in the file. */
export function needOf(logic: Logic, kind: Need['kind'], token: Token): Need {
  const list = LIST_OF_KIND[token.kind];
  const isPrinted = token.kind === 'door' && token.source >= logic.board.doors.length;
  const path: Path | undefined = list && !isPrinted ? ['board', list, token.source] : undefined;
  return { kind, name: token.id, zone: token.zone, path };
}

/** A deed is done where a token lies, now or once a rule has put it somewhere. */
export function doneBeside(
  logic: Logic,
  token: Token,
  deed: Deed,
  gate: Fact,
  action?: RestrictableAction,
): Fact {
  const zone = zoneOfToken(logic.scene, token);
  const allowed = action ? permitted(logic, action, zone) : logic.always;
  const here =
    zone === NOWHERE ? logic.never : doneIn(logic, [zone], deed, logic.all([allowed, gate]));
  const elsewhere = placingsOf(logic, token).map((site) => {
    const { at } = site.argument;
    const there = isFixed(logic, at) ? anyoneIn(logic, zonesNow(logic, at)) : logic.always;
    return logic.playable(logic.all([happens(logic, site), gate, there]));
  });
  return logic.any([here, ...elsewhere]);
}

/** A survivor flips a switch, whichever way. */
export function flipping(logic: Logic, lever: TokenOf<'switch'>): Fact {
  if (lever.on && logic.board.switches[lever.source]?.once) return logic.never;
  return logic.define(`flip ${lever.id}`, needOf(logic, 'switch', lever), () => {
    const answer = { kind: 'flip-switch', switch: lever.id } as const;
    const deed = { kind: 'switch', token: lever.id, answer } as const;
    const flipped = doneBeside(logic, lever, deed, safely(logic, deed));
    return [lever.on ? logic.playable(flipped) : flipped];
  });
}

export function switchedOn(logic: Logic, lever: TokenOf<'switch'>): Fact {
  return lever.on ? logic.always : flipping(logic, lever);
}

/** A token that is in play is destroyed, or removed by a rule. */
export function destruction(logic: Logic, token: Token): Fact {
  return logic.define(`destroy ${token.id}`, needOf(logic, 'removal', token), () => {
    const ways = [...doneByRules(logic, 'remove', token), logic.conceivable(exploring(logic))];
    if (token.kind === 'barricade') ways.push(logic.higher.breaking(logic, token));
    const spawn = token.kind === 'spawn' ? logic.board.spawns[token.source] : undefined;
    if (spawn && (spawn.burns ?? spawn.guillotine)) {
      const mayMove = spawn.follows !== undefined || placingsOf(logic, token).length > 0;
      ways.push(logic.higher.burning(logic, [zoneOfToken(logic.scene, token)], logic.always));
      ways.push(mayMove ? logic.conceivably : logic.never);
    }
    return ways;
  });
}

export function outOfPlay(logic: Logic, token: Token): Fact {
  if (!token.inPlay) return placingsOf(logic, token).length > 0 ? logic.perhaps : logic.always;
  return logic.any([
    token.kind === 'objective' ? logic.higher.emptying(logic, token) : logic.never,
    destruction(logic, token),
    // A car leaves with those who escape in it, and a crate with whoever takes it.
    token.kind === 'car' || !LIST_OF_KIND[token.kind] ? logic.conceivably : logic.never,
  ]);
}

export function inPlay(logic: Logic, token: Token): Fact {
  if (token.inPlay) return logic.perhaps;
  return logic.any([
    ...placingsOf(logic, token).map((site) => logic.playable(happens(logic, site))),
    exploring(logic),
    token.kind === 'barricade' ? logic.conceivably : logic.never,
  ]);
}

/** A survivor picks a token up. */
export function pickingUp(logic: Logic, token: TokenOf<'token'>): Fact {
  return logic.define(`pick up ${token.id}`, needOf(logic, 'token', token), () => {
    if (!logic.board.tokens[token.source]?.carry) return [];
    if (logic.team.some(({ id }) => id === token.holder)) return [logic.conceivably];
    const answer = { kind: 'pick-up', token: token.id } as const;
    const deed = { kind: 'pick-up', token: token.id, answer } as const;
    const isInCar = token.holder !== null;
    return [
      logic.playable(doneBeside(logic, token, deed, logic.always)),
      isInCar ? logic.conceivably : logic.never,
    ];
  });
}

export function carried(logic: Logic, token: TokenOf<'token'>): Fact {
  const isHeld = logic.scene.table.survivors.some(({ id }) => id === token.holder);
  return isHeld && token.inPlay ? logic.perhaps : pickingUp(logic, token);
}
