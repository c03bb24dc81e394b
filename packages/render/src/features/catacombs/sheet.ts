import { unique } from '@shamble/schema/internal';
import type { SheetPart } from '../../sentences/sheet/sheet-part.ts';

export const sheet: SheetPart = {
  tokens(scene, { language }) {
    const laid = scene.table.tokens.filter(({ kind, inPlay }) => kind === 'exploration' && inPlay);
    const where = unique(laid.map(({ zone }) => scene.nameOf(zone))).join(', ');
    return [{ name: language.noun('exploration-token').one, count: laid.length, where }];
  },
  stackOf({ token: { id }, shuffle, where, host }, { catacombs }, { say }) {
    const layer = catacombs?.objectives.findIndex((name) => name === id || name === shuffle) ?? -1;
    const isStacked = layer >= 0 && (shuffle !== undefined || !(where ?? host));
    return isStacked ? say('catacombs.stack', { layer: layer + 1 }) : undefined;
  },
  setUp({ catacombs }, { language, say, pieces, pointOut }) {
    if (!catacombs) return [];
    const layers = catacombs.objectives.map((name, index) => {
      const named = pieces.filter(({ token, shuffle }) => token.id === name || shuffle === name);
      // A card's title is a secret.
      return named.some(({ token }) => token.title)
        ? say('catacombs.layer', { stack: say('catacombs.stack', { layer: index + 1 }) })
        : pointOut(named, 'the').text;
    });
    return [
      say('catacombs.tiles', { tiles: language.list(catacombs.tiles) }),
      catacombs.lights && say('catacombs.lights', { on: catacombs.lights === 'on' }),
      layers.length > 0 &&
        say('catacombs.objectives', {
          layers: layers.reduce((first, next) => say('list.then', { first, next })),
        }),
    ];
  },
};
