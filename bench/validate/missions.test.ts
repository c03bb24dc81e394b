import { lintText } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { expect, test } from 'vitest';
import { generateMissions } from './missions.ts';

test("the benchmark's missions are seeded, valid, decided and on different boards of nine tiles", () => {
  const missions = generateMissions(30, 1);
  const reports = missions.map((text) => lintText(text, { builtIn: builtInLibrary }));
  const boards = reports.map(({ content }) => content.board.tiles.flat());
  expect(reports.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  expect(boards.every((tiles) => tiles.length === 9)).toBe(true);
  expect(new Set(boards.map(String)).size).toBe(30);
  expect(generateMissions(30, 1)).toEqual(missions);
});
