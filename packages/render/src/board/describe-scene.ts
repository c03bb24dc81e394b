import { addressOf } from '@shamble/engine';
import { makePlacement } from '@shamble/schema';
import type { BoardScene } from './scene.ts';
import { sideName } from './wording.ts';

/** The picture in words, enough to set the table up from. */
export function describeScene({
  language,
  geometry,
  standIn,
  pieces,
  fixtures,
  labels,
}: BoardScene): string {
  const places = new Map<string, string[]>();
  const add = (name: string, place: string | undefined): void => {
    if (place !== undefined) places.set(name, [...(places.get(name) ?? []), place]);
  };
  for (const { face, turn, slot } of geometry.tiles) {
    if (slot)
      add(
        language.say('legend.row', { row: slot.row + 1 }),
        makePlacement({ face: face.id, turn }),
      );
  }
  for (const { name, zone, count = 1 } of pieces) {
    const place = geometry.zones[zone]?.name;
    add(
      name,
      place && count !== 1 && count !== 'varies'
        ? language.say('legend.several', { count, place })
        : place,
    );
  }
  for (const { name, cell, side } of fixtures) {
    if (cell.column >= 0) add(name, sideName(language, addressOf(geometry, cell), side));
  }
  for (const { text, zone } of labels) add(text, geometry.zones[zone]?.name);
  const sentences = [...places].map(
    ([name, where]) => `${language.say('legend.labelled', { name, what: where.join(', ') })}.`,
  );
  return [...(standIn ? [`${standIn}.`] : []), ...sentences].join(' ');
}
