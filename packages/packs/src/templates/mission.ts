import type { Edition } from './edition.ts';
import { header, type Naming } from './naming.ts';

const BOARDS: Record<Edition, string> = {
  'zombicide-1e': `  tiles:
    - [1B, 5B 180] # one list for each row: a face, then its clockwise turn
  start: A1 # cells as in a spreadsheet; a cell names its whole zone
  exit: H4
  doors:
    - { at: A2, side: north }
    - { at: F3, side: west, color: blue, key: keys }
  spawns:
    - { at: E1 }
  objectives:
    - { id: keys, at: A4, color: blue, xp: 5 }
    - { id: supplies, at: G1, xp: 5 }`,

  'zombicide-2e': `  tiles:
    - [1R, 2R] # one list for each row: a face, then perhaps a clockwise turn, as in 2R 90
  start: A3 # cells as in a spreadsheet; a cell names its whole zone
  exit: F3
  spawns:
    - { at: D1 }
  objectives:
    - { id: supplies, at: E1, xp: 5 }`,
};

export function missionTemplate(naming: Naming, edition: Edition): string {
  return `${header('mission', naming)}
uses: [${edition}] # the packs whose rules, tiles and cards it needs
difficulty: easy
survivors: { min: 4, max: 6 }
minutes: 45
story: >
  Tell the players where they are, and what they came for.

board:
${BOARDS[edition]}

goals:
  - in-order:
      - take: supplies
      - escape: all

special-rules:
  - title: Not alone
    when: { objective-taken: supplies }
    times: once
    then:
      - spawn: { zombie: walker, count: 2, at: event.zone }
`;
}
