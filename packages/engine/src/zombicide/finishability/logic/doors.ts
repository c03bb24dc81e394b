import type { Condition } from '@shamble/schema';
import { itemAt } from '../../../kernel/piles.ts';
import { zonesOfDoor } from '../../core/actions/doors.ts';
import { tokensOfKind } from '../../mission/selection/tokens.ts';
import type { CardId } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { borderOf } from '../../modules/toxic-city-mall/barricade-tokens.ts';
import type { Deed } from '../step.ts';
import { cardsThat, holding } from './cards.ts';
import { doneByRules } from './effects.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { doneIn, permitted } from './movement.ts';
import { safely } from './perils.ts';
import { thoseWhoMeet } from './survivors.ts';
import { talentsOf } from './talents.ts';
import { destruction, flipping, needOf, switchedOn } from './tokens.ts';

type Door = TokenOf<'door'>;

const toolsOf = (logic: Logic): readonly CardId[] =>
  cardsThat(logic, 'open doors', (card) => card['opens-doors'] !== undefined);

function tool(logic: Logic): Fact {
  return logic.define('tool', { kind: 'tool' }, () => [holding(logic, toolsOf(logic), 1)]);
}

/** Neither its key nor a rule keeps a door or a car locked. */
export function unlocked(logic: Logic, token: Door | TokenOf<'car'>): Fact {
  if (token.lock === 'unlocked') return logic.always;
  const { key } =
    (token.kind === 'door' ? logic.board.doors : logic.board.cars)[token.source] ?? {};
  const byRule = logic.any(doneByRules(logic, 'unlock', token));
  if (token.lock === 'keyed')
    return logic.any([key ? logic.higher.mayHold(logic, [{ taken: key }]) : logic.always, byRule]);
  return logic.about(needOf(logic, 'unlocking', token), byRule);
}

function leversOf({ scene, board }: Logic, door: Door): TokenOf<'switch'>[] {
  const names = board.doors[door.source]?.switch;
  return names === undefined ? [] : tokensOfKind(scene, 'switch', names);
}

function forced(logic: Logic, door: Door, conditions: Condition[] | undefined): Fact {
  const deed: Deed = {
    kind: 'open',
    token: door.id,
    answer: { kind: 'open-door', door: door.id },
    cards: toolsOf(logic),
    who: thoseWhoMeet(logic, conditions),
  };
  const canBreakIn = talentsOf(logic).powers.includes('break-in');
  const gate = logic.all([
    safely(logic, deed),
    logic.higher.inTurn(logic, door),
    unlocked(logic, door),
    logic.higher.mayHold(logic, conditions),
    logic.any([tool(logic), canBreakIn ? logic.conceivably : logic.never]),
  ]);
  return logic.any(
    zonesOfDoor(logic.scene, door).map((zone) =>
      doneIn(logic, [zone], deed, logic.all([permitted(logic, 'open-door', zone), gate])),
    ),
  );
}

/** A survivor opens a door that is closed, by hand or with its switches. */
export function openingByHand(logic: Logic, door: Door): Fact {
  return logic.define(`force ${door.id}`, undefined, () => {
    const levers = leversOf(logic, door);
    if (levers.length === 0) return [forced(logic, door, logic.board.doors[door.source]?.if)];
    if (levers.every(({ on }) => on)) return levers.map((lever) => flipping(logic, lever));
    return [logic.all(levers.map((lever) => switchedOn(logic, lever)))];
  });
}

/** A door that is closed opens. */
export function opening(logic: Logic, door: Door): Fact {
  return logic.define(`open ${door.id}`, needOf(logic, 'door', door), () => [
    logic.any([...doneByRules(logic, 'open', door), ...doneByRules(logic, 'remove', door)]),
    openingByHand(logic, door),
  ]);
}

export function isOpen(logic: Logic, door: Door): Fact {
  return door.open || !door.inPlay ? logic.always : opening(logic, door);
}

/** A door that is open closes. */
export function closing(logic: Logic, door: Door): Fact {
  return logic.any([
    ...doneByRules(logic, 'close', door).map((way) => logic.playable(way)),
    ...leversOf(logic, door).map((lever) => logic.playable(flipping(logic, lever))),
    talentsOf(logic).powers.includes('lock-it-down') ? logic.conceivably : logic.never,
  ]);
}

/** A barricade is broken: by a survivor, or conceivably by zombies. */
export function breaking(logic: Logic, token: TokenOf<'barricade'>): Fact {
  const deed: Deed = {
    kind: 'break',
    token: token.id,
    answer: { kind: 'break-barricade', barricade: token.id },
    cards: toolsOf(logic),
  };
  const sides = borderOf(logic.scene, token)?.zones ?? [];
  return logic.any([doneIn(logic, sides, deed, tool(logic)), logic.conceivably]);
}

/** Neither a closed door nor a barricade is left on a border. */
export function passage(logic: Logic, border: number): Fact {
  const { scene } = logic;
  const { tokens } = scene.table;
  const source = itemAt(scene.geometry.borders, border).door;
  const door = tokens.find((token) => token.kind === 'door' && token.source === source);
  const open = door?.kind === 'door' ? isOpen(logic, door) : logic.always;
  if (!scene.ways.obstacles.barred.includes(border)) return open;
  const breaches = tokens
    .filter((token) => token.kind === 'barricade')
    .filter((token) => token.inPlay && borderOf(scene, token)?.id === border)
    .map((token) => logic.about(needOf(logic, 'barricade', token), destruction(logic, token)));
  // Where a rule removes one token of several, the others may still close the border.
  const breached = logic.any(breaches);
  return logic.all([logic.outline.has('remove') ? logic.playable(breached) : breached, open]);
}
