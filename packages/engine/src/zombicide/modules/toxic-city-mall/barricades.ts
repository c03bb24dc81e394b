import { withLatest } from '../../../kernel/latest.ts';
import { removeToken } from '../../core/tokens.ts';
import type { Opening } from '../../model/changes.ts';
import type { Feature, Module, ModuleMaker } from '../../model/module.ts';
import type { ActingZombies } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Token } from '../../model/tokens.ts';
import { breakBarricade, buildBarricade } from './barricade-actions.ts';
import {
  type BarricadeToken,
  barredBorders,
  barricadesAround,
  borderOf,
  layBarricades,
  specOf,
} from './barricade-tokens.ts';

/** Zombies beside a barricade tear it down, which takes the rest of their activation. */
function storm(cohort: ActingZombies, play: Play): ActingZombies {
  const doomed = new Set<BarricadeToken>();
  const others = cohort.filter(({ zone }) => {
    const standing = barricadesAround(play, zone).filter(({ inPlay }) => inPlay);
    for (const token of standing) doomed.add(token);
    return standing.length === 0;
  });
  for (const token of doomed) removeToken(play, token, 'break-barricade');
  return others;
}

function findBarricade({ table }: Scene, id: string): BarricadeToken | undefined {
  const token = table.tokens.find((each) => each.id === id);
  return token?.kind === 'barricade' ? token : undefined;
}

const modules: ModuleMaker = (plan) => {
  // Games that start with the very same list of tokens share all that is worked out from it.
  const withBarricades = withLatest((tokens: readonly Token[]) => [
    ...tokens,
    ...layBarricades(plan),
  ]);
  const module: Module = {
    setUp({ table }) {
      table.tokens = withBarricades(table.tokens);
    },
    actions: [breakBarricade, buildBarricade],
    modifiers: {
      obstacles: (obstacles, _, scene) => ({
        ...obstacles,
        barred: [...obstacles.barred, ...barredBorders(scene)],
      }),
    },
    interceptors: { cohort: (cohort, { extra }, play) => (extra ? storm(cohort, play) : cohort) },
    // A mission's rules remove and place barricades too, so their state follows the events.
    reactions: {
      'token-removed'(event, play) {
        const token = findBarricade(play, event.token);
        if (!token) return;
        const state = specOf(play, token).rebuild ? 'site' : 'broken';
        play.updateToken(token, { state, startedBy: null });
      },
      'token-placed'(event, play) {
        const token = findBarricade(play, event.token);
        if (!token) return;
        const zone = play.zoneAt(specOf(play, token).at);
        play.updateToken(token, { state: 'complete', startedBy: null, zone });
      },
    },
  };
  return plan.scenario.board.barricades.length > 0 ? [module] : [];
};

export const barricades: Feature = {
  modules,
  opens: (scene) =>
    scene.table.tokens.flatMap((token): Opening[] => {
      if (token.kind !== 'barricade') return [];
      const { id } = token;
      const change = { kind: 'remove', tokens: id } as const;
      const zones = borderOf(scene, token)?.zones ?? [];
      const answer = { kind: 'break-barricade', barricade: id } as const;
      const broken: Opening[] = [
        { change, step: { kind: 'break', zones, token: id, answer }, needs: 'tool' },
        { change, help: 'zombies' },
      ];
      if (token.state !== 'site' && token.state !== 'incomplete') return broken;
      // Building one takes a turn that the search does not plan.
      return [...broken, { change: { kind: 'place', tokens: id, at: specOf(scene, token).at } }];
    }),
};
