import { NOWHERE } from '../../../board/index.ts';
import { wounds } from '../../../core/survivors/wounds.ts';
import { removeToken, zoneOfToken } from '../../../core/tokens.ts';
import { hordeNamed, removeSquad } from '../../../core/zombies/horde.ts';
import { arrive } from '../../../core/zombies/spawning.ts';
import { type Module, type ModuleMaker, refusal } from '../../../model/module.ts';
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

export function isGuillotine({ plan }: Scene, token: Token): boolean {
  return token.kind === 'spawn' && plan.scenario.board.spawns[token.source]?.guillotine === true;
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
          const isSturdy = play.plan.scenario.board.spawns[token.source]?.burns === false;
          if (!isSturdy && zoneOfToken(play, token) === play.zoneAt(at))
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

const woundingEntrances: Module = {
  modifiers: {
    woundsOnEntry: (each, type, scene) =>
      scene.zombieType(type).traits.includes('wounds-on-entry') ? each + 1 : each,
  },
  reactions: {
    'zombies-moved'({ zombie, count, to }, play) {
      const each = play.modify('woundsOnEntry', 0, zombie);
      if (each === 0) return;
      for (const { id } of play.standingIn(play.zoneAt(to)))
        play.schedule(...wounds(id, each * count, 'zombie'));
    },
  },
};

export const guillotine: ModuleMaker = ({ scenario, catalog }) => {
  const queen = [...catalog.zombies.values()].findLast(({ traits }) =>
    traits.includes('guillotined'),
  );
  const isUsed = queen && scenario.board.spawns.some((spawn) => spawn.guillotine);
  return isUsed ? [woundingEntrances, scaffold(queen.id)] : [woundingEntrances];
};
