import type { ZoneId } from '../../board/index.ts';
import type { Play } from '../../model/scene.ts';
import type { Token, TokenOf } from '../../model/tokens.ts';
import { isStacked } from '../../model/tokens.ts';
import { tokensOf } from '../selection/tokens.ts';
import { type EffectTable, SPECIAL } from './table.ts';

type Copyable = TokenOf<'token'> | TokenOf<'spawn'>;

/** A rule that doubles its tokens in each round must not fill the memory. */
const MOST_IN_PLAY = 500;

const isCopyable = (token: Token): token is Copyable =>
  token.kind === 'token' || (token.kind === 'spawn' && !isStacked(token));

function addCopy(play: Play, original: Copyable, zone: ZoneId): void {
  const { tokens } = play.table;
  // Tokens never leave the list, so its length is a number that no other copy has.
  const fresh = { id: `${original.id}.${tokens.length + 1}`, zone, inPlay: true };
  const copy =
    original.kind === 'token' ? { ...original, ...fresh, holder: null } : { ...original, ...fresh };
  play.table.tokens = [...tokens, copy];
  play.emit({ kind: 'token-placed', token: copy.id, at: play.nameOf(zone), rule: SPECIAL });
}

export const copyEffects = {
  'add-token': {
    perform: ({ token, at, count }, run) =>
      run.withZones(at, (zones) => {
        const { play } = run;
        const original = tokensOf(play, token).find(isCopyable);
        if (!original) return;
        const each = run.count(count);
        let room = MOST_IN_PLAY - play.table.tokens.filter(({ inPlay }) => inPlay).length;
        for (const zone of zones)
          for (let added = 0; added < each && room > 0; added++, room--)
            addCopy(play, original, zone);
      }),
    changes: ({ token: tokens, at }) => [
      { kind: 'place', tokens, at },
      { kind: 'copy', tokens },
    ],
    raises: [],
  },
} satisfies Partial<EffectTable>;
