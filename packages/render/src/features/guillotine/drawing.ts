import type { Drawing } from '../../board/drawing.ts';
import { nameOf } from '../../board/wording.ts';

export const drawing: Drawing = {
  faceOf(token, { plan }) {
    if (token.kind !== 'spawn') return undefined;
    const { guillotine, color = 'red' } = plan.scenario.board.spawns[token.source] ?? {};
    if (!guillotine) return undefined;
    const name = nameOf(color, 'Guillotine', !token.awake && 'inactive');
    return { kind: 'spawn', name, color, code: `G${token.source + 1}`, dormant: !token.awake };
  },
};
