import { zoneAt } from '../../board/index.ts';
import { needsToBeOnFoot } from '../../core/actions/moving.ts';
import { draw } from '../../core/actions/searching.ts';
import type { Opening } from '../../model/changes.ts';
import { type Action, type ModuleMaker, refusal } from '../../model/module.ts';
import type { NoFields, ZoneName } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import { type Token, tokenId } from '../../model/tokens.ts';

declare module '../../model/tokens.ts' {
  interface TokenStates {
    crate: NoFields;
  }
}

declare module '../../model/protocol.ts' {
  interface Answers {
    'take-crate': NoFields;
  }
  interface Events {
    'crate-taken': { survivor: string; at: ZoneName };
  }
}

const RULE = 'epic-crates';

const takeCrate: Action<'take-crate'> = {
  kind: 'take-crate',
  otherwise: refusal(RULE, "There is no Epic weapon crate in the survivor's zone."),
  countsAs: 'take-crate',
  blocked: needsToBeOnFoot,
  candidates: ({ scene, survivor }) =>
    scene.tokensIn(survivor.zone).some(({ kind }) => kind === 'crate')
      ? [{ kind: 'take-crate' }]
      : [],
  perform(_, survivor, play) {
    const crate = play.tokensIn(survivor.zone).find(({ kind }) => kind === 'crate');
    if (crate) play.updateToken(crate, { inPlay: false });
    play.emit({
      kind: 'crate-taken',
      survivor: survivor.id,
      at: play.nameOf(survivor.zone),
      rule: RULE,
    });
    play.schedule(draw(survivor, RULE, { pile: 'epic' }));
  },
};

export const crates: ModuleMaker = ({ scenario, geometry }) => [
  {
    actions: [takeCrate],
    setUp({ table }) {
      const laid = scenario.board.crates.map((cell, source): Token => {
        return {
          kind: 'crate',
          id: tokenId('crate', source),
          source,
          zone: zoneAt(geometry, cell),
          inPlay: true,
        };
      });
      table.tokens = [...table.tokens, ...laid];
    },
  },
];

export function cratesToTake({ table }: Scene): Opening[] {
  return table.tokens
    .filter(({ kind, inPlay }) => kind === 'crate' && inPlay)
    .map(({ id, zone }) => ({
      change: { kind: 'draw', pile: 'epic', most: 1 },
      step: { kind: 'search', zones: [zone], token: id, answer: { kind: 'take-crate' } },
    }));
}
