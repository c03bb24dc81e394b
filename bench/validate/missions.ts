import { makePlacement } from '@shamble/schema';
import { type Entrance, PACK, type RandomBoard, randomBoard, SIDE } from './board.ts';
import { type Dice, seededDice } from './dice.ts';

const LEAST_STREETS = 10;
const HIDING_PLACES = 4;

/**
 * The YAML of different missions on nine tiles. Each has a chain of two locked doors and a key that
 * is dealt face down, so the finishability search has work to do. They are valid by construction:
 * none is chosen by how the validator takes it.
 */
export function generateMissions(count: number, seed: number): string[] {
  const dice = seededDice(seed);
  const missions: string[] = [];
  while (missions.length < count) {
    const board = randomBoard(dice);
    const [store, vault, ...plain] = board.entrances;
    const roomy = plain.flatMap(({ rooms }) => rooms).length >= HIDING_PLACES;
    if (!store || !vault || !roomy || board.streets.length < LEAST_STREETS) continue;
    missions.push(missionText(missions.length + 1, { ...board, store, vault, plain }, dice));
  }
  return missions;
}

interface Plan extends RandomBoard {
  store: Entrance;
  vault: Entrance;
  plain: Entrance[];
}

function missionText(number: number, plan: Plan, dice: Dice): string {
  const { store, vault, plain } = plan;
  const [start, exit, ambush, late, ...spawns] = dice
    .shuffled(plan.streets)
    .map(({ name }) => name);
  const [key, ...decoys] = dice
    .shuffled(plain.flatMap(({ rooms }) => rooms))
    .slice(0, HIDING_PLACES)
    .map(({ name }) => name);
  const faces = plan.tiles.map(({ face, turn }) => makePlacement({ face: face.id, turn }));
  const rows = Array.from({ length: SIDE }, (_, row) => faces.slice(row * SIDE, (row + 1) * SIDE));
  const place = ({ door }: Entrance): string => `at: ${door.at}, side: ${door.side}`;
  return `format: 1
kind: mission
id: sortie-${number}
title: Sortie ${number}
uses: [${PACK}]
difficulty: ${dice.pick(['easy', 'medium', 'hard'])}
survivors: { min: ${dice.between(4, 6)}, max: 6 }
minutes: ${dice.between(3, 12) * 15}
story: >
  On day ${dice.between(2, 400)} the radio gave out. The spare parts are in a locked workshop, its
  key is in a locked store, and nobody remembers which house the storekeeper lived in.

board:
  tiles:
${list(rows.map((row) => `[${row.join(', ')}]`))}
  start: ${start}
  exit: ${exit}
  doors:
    - { id: store, ${place(store)}, color: blue, key: store-key }
    - { id: workshop, ${place(vault)}, color: green, key: workshop-key }
${list(plain.map((entrance) => `{ ${place(entrance)} }`))}
  spawns:
${list(spawns.slice(0, dice.between(2, 4)).map((at) => `{ at: ${at} }`))}
    - { at: ${late}, color: blue, starts-after: store-key }
  objectives:
    - { id: store-key, at: ${key}, color: blue, xp: 5, shuffle: houses }
${list(decoys.map((at) => `{ at: ${at}, xp: 5, shuffle: houses }`))}
    - { id: workshop-key, at: ${dice.pick(store.rooms).name}, color: green, xp: 5 }
    - { id: parts, at: ${dice.pick(vault.rooms).name}, xp: 5 }

counters: { alarms: 0 }

goals:
  - in-order:
      - take: parts
      - escape: ${dice.pick(['all', 'remaining'])}

special-rules:
  - title: Wired doors
    when: { door-opened: [store, workshop] }
    times: always
    then:
      - add: { counter: alarms, amount: 1 }
  - title: They heard that
    when: { objective-taken: parts }
    times: once
    if:
      - counter: { name: alarms, at-least: ${dice.between(1, 2)} }
    then:
      - spawn: { zombie: ${dice.pick(['walker', 'runner'])}, count: ${dice.between(1, 4)}, at: ${ambush} }
`;
}

function list(items: readonly string[]): string {
  return items.map((item) => `    - ${item}`).join('\n');
}
