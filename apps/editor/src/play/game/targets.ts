// Where on the board each option of a Zombicide decision belongs.
import {
  type GameEvent,
  NOWHERE,
  type ZombicideAnswer,
  type ZombicideScene,
  type ZoneId,
  zoneOfCell,
  zoneOfToken,
} from '@shamble/engine';
import { cellAtPoint, type Point, segmentOfSide } from '@shamble/render';

/** A zone, or a door by its index in the geometry. */
export interface Spot {
  readonly on: 'zone' | 'door';
  readonly index: number;
}

export interface Target extends Spot {
  readonly tone: 'move' | 'attack' | 'use';
  readonly answers: readonly ZombicideAnswer[];
}

/** How near to a door a tap must be, in the board's units. */
const DOOR_REACH = 18;
const TOKEN_FIELDS = ['objective', 'car', 'switch', 'barricade', 'token'];
const ZONE_FIELDS = ['to', 'at', 'zone', 'toward'];
const DONE_ON_THE_SPOT: readonly string[] = ['search', 'escape', 'take-crate', 'explore'];

export const isSameSpot = (a: Spot, b: Spot): boolean => a.on === b.on && a.index === b.index;

function zoneOf(scene: ZombicideScene, answer: ZombicideAnswer): ZoneId {
  const { turn, tokens, survivors } = scene.table;
  const fields = new Map<string, unknown>(Object.entries(answer));
  const address = ZONE_FIELDS.map((field) => fields.get(field)).find(Boolean);
  if (typeof address === 'string') return scene.zoneAt(address);
  const token = tokens.find(({ id }) => TOKEN_FIELDS.some((field) => fields.get(field) === id));
  if (token) return zoneOfToken(scene, token);
  if (answer.kind === 'survivor')
    return survivors.find(({ id }) => id === answer.survivor)?.zone ?? NOWHERE;
  return turn && DONE_ON_THE_SPOT.includes(answer.kind)
    ? scene.survivor(turn.survivor).zone
    : NOWHERE;
}

function spotOf(scene: ZombicideScene, answer: ZombicideAnswer): Spot | undefined {
  if ('door' in answer && answer.door !== undefined)
    return { on: 'door', index: scene.token('door', answer.door).source };
  const zone = zoneOf(scene, answer);
  return zone === NOWHERE ? undefined : { on: 'zone', index: zone };
}

function toneOf(answers: readonly ZombicideAnswer[]): Target['tone'] {
  if (answers.some(({ kind }) => kind === 'melee' || kind === 'ranged')) return 'attack';
  return answers.some(({ kind }) => kind === 'move' || kind === 'drive') ? 'move' : 'use';
}

export function targetsOf(scene: ZombicideScene, options: readonly ZombicideAnswer[]): Target[] {
  const found: { spot: Spot; answers: ZombicideAnswer[] }[] = [];
  for (const answer of options) {
    const spot = spotOf(scene, answer);
    const known = spot && found.find((each) => isSameSpot(each.spot, spot));
    if (known) known.answers.push(answer);
    else if (spot) found.push({ spot, answers: [answer] });
  }
  return found.map(({ spot, answers }) => ({ ...spot, answers, tone: toneOf(answers) }));
}

/** The zones that an event is about. */
export function zonesOfEvent(scene: ZombicideScene, event: GameEvent): ZoneId[] {
  const fields = new Map<string, unknown>(Object.entries(event));
  const named = [...ZONE_FIELDS, 'from'].map((field) => fields.get(field));
  const zones = scene.geometry.zones.filter(({ name }) => named.includes(name));
  const survivor = scene.table.survivors.find(({ id }) => id === fields.get('survivor'));
  return zones.length > 0 || !survivor
    ? zones.map(({ id }) => id)
    : [survivor.zone].filter((zone) => zone !== NOWHERE);
}

/** What lies under a point. A closed door comes before the zone that it stands in. */
export function spotAt(scene: ZombicideScene, point: Point): Spot | undefined {
  const { geometry, table } = scene;
  const door = table.tokens.find((token) => {
    const doorway =
      token.kind === 'door' && token.inPlay && !token.open && geometry.doors[token.source];
    if (!doorway) return false;
    const { from, to } = segmentOfSide(doorway);
    return Math.hypot((from.x + to.x) / 2 - point.x, (from.y + to.y) / 2 - point.y) < DOOR_REACH;
  });
  if (door) return { on: 'door', index: door.source };
  const zone = zoneOfCell(geometry, cellAtPoint(point));
  return zone === NOWHERE ? undefined : { on: 'zone', index: zone };
}

/** What a tap on a spot with no legal option most likely meant, so that the rules can say why not. */
export function attemptAt(scene: ZombicideScene, { on, index }: Spot): ZombicideAnswer {
  const { turn, tokens, zombies } = scene.table;
  const door = on === 'door' && tokens.find(({ kind, source }) => kind === on && source === index);
  if (door) return { kind: 'open-door', door: door.id };
  const actor = turn && scene.survivor(turn.survivor);
  const at = scene.nameOf(index);
  const kind = actor?.zone === index ? 'melee' : 'ranged';
  const weapon = actor?.hands.find((card) => scene.card(card)[kind]);
  if (weapon && zombies[index]?.length) return { kind, at, with: weapon };
  return actor?.zone === index ? { kind: 'search' } : { kind: 'move', to: at };
}
