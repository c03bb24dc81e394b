import { NOWHERE } from '../../../board/index.ts';
import { removeToken, zoneOfToken } from '../../../core/tokens.ts';
import { hordeNamed, removeSquad } from '../../../core/zombies/horde.ts';
import { arrive } from '../../../core/zombies/spawning.ts';
import type { Opening } from '../../../model/changes.ts';
import { nothing } from '../../../model/changes.ts';
import type { Feature } from '../../../model/module.ts';
import { type Module, refusal } from '../../../model/module.ts';
import type { Plan } from '../../../model/plan.ts';
import type { NoFields } from '../../../model/protocol.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { Token } from '../../../model/tokens.ts';

declare module '../../../model/protocol.ts' {
  interface Frames {
    'raise-queen': NoFields;
  }
}

const RULE = 'guillotine';
const IDLE = refusal(RULE, 'The Guillotine draws no card while its zombie is off the board.');

function isGuillotine({ plan }: Scene, token: Token): boolean {
  return token.kind === 'spawn' && plan.scenario.board.spawns[token.source]?.guillotine === true;
}

function isSturdy({ plan }: Scene, token: Token): boolean {
  return plan.scenario.board.spawns[token.source]?.burns === false;
}

function guillotinesOf(scene: Scene): Token[] {
  return scene.table.tokens.filter(
    (token) => isGuillotine(scene, token) && zoneOfToken(scene, token) !== NOWHERE,
  );
}

function banish(play: Play, queen: string): void {
  for (const squad of hordeNamed(play, queen)) {
    removeSquad(play.table, squad);
    const { zone, type: zombie, count } = squad;
    play.emit({ kind: 'zombies-removed', at: play.nameOf(zone), zombie, count, rule: RULE });
  }
}

/** The Guillotine, which serves the zombie of type `queen`. */
function scaffold(queen: string): Module {
  const raise = { kind: 'raise-queen' } as const;
  const reigns = (scene: Scene): boolean => hordeNamed(scene, queen).length > 0;
  return {
    steps: [
      { after: 'populate-board', frame: raise },
      { before: 'end-zombies-phase', frame: raise },
    ],
    frames: {
      'raise-queen'(_, play) {
        const [token] = guillotinesOf(play);
        if (!token || reigns(play)) return;
        play.schedule(
          arrive({ type: queen, count: 1, zone: zoneOfToken(play, token) }, 'marie-antoinette'),
        );
      },
    },
    bans: {
      spawn: ({ token }, scene) =>
        token && isGuillotine(scene, token) && !reigns(scene) ? IDLE : undefined,
    },
    modifiers: {
      spawnActivations: (activations, { token }, scene) =>
        token !== null && isGuillotine(scene, scene.token('spawn', token))
          ? activations + 1
          : activations,
    },
    reactions: {
      'token-placed'({ token }, play) {
        if (guillotinesOf(play).some(({ id }) => id === token)) play.schedule(raise);
      },
      burned({ at }, play) {
        for (const token of guillotinesOf(play)) {
          if (!isSturdy(play, token) && zoneOfToken(play, token) === play.zoneAt(at))
            removeToken(play, token, RULE);
        }
      },
      'token-removed'({ token: id }, play) {
        const wasGuillotine = play.table.tokens.some(
          (token) => token.id === id && isGuillotine(play, token),
        );
        if (wasGuillotine && guillotinesOf(play).length === 0) banish(play, queen);
      },
    },
  };
}

/** The type of zombie that the Guillotine serves, if the board has one. */
function queenOf({ scenario, catalog }: Plan): string | undefined {
  if (!scenario.board.spawns.some((spawn) => spawn.guillotine)) return undefined;
  return [...catalog.zombies.values()].findLast(({ traits }) => traits.includes('guillotined'))?.id;
}

export const guillotine: Feature = {
  modules(plan) {
    const queen = queenOf(plan);
    return queen === undefined ? [] : [scaffold(queen)];
  },
  opens(scene) {
    const zombie = queenOf(scene.plan);
    if (zombie === undefined) return [];
    return scene.table.tokens
      .filter((token) => isGuillotine(scene, token))
      .flatMap((token): Opening[] => [
        { change: { kind: 'spawn', zombie, at: token.id }, help: 'zombies' },
        // She goes with the last Guillotine, however that goes.
        { change: { kind: 'remove-zombies', zombie, at: 'anywhere' } },
        ...(isSturdy(scene, token)
          ? []
          : [{ change: { kind: 'remove', tokens: token.id }, needs: 'fire' } as const]),
      ]);
  },
};

/** The Guillotine's own rules read this trait. */
export const guillotineTraits = { guillotined: { modules: nothing, opens: nothing } };
