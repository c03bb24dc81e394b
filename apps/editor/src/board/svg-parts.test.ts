import { builtInLibrary } from '@shamble/packs';
import { template } from '@shamble/packs/templates';
import { boardSvg } from '@shamble/render';
import { catalogFor, parseContent } from '@shamble/schema';
import { expect, test } from 'vitest';
import { svgParts } from './svg-parts.ts';

test("a board's parts are all of it, each whole, whatever its title holds", () => {
  const mission = parseContent(template('mission', { id: 'a', title: '</title> <g> />' }));
  const svg = boardSvg(mission, catalogFor(builtInLibrary, mission.uses));
  const { parts } = svgParts(svg);
  expect(parts.map(({ markup }) => markup).join('')).toBe(svg.replace(/^<svg.*?>|<\/svg>$/g, ''));
  expect(new Set(parts.map(({ key }) => key)).size).toBe(parts.length);
  expect(parts[0].markup).toMatch(/^<title>[^<]+<\/title>$/);
});
