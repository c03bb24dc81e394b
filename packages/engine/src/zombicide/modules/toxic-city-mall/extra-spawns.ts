import { zoneOfToken } from '../../core/tokens.ts';
import { type Module, refusal } from '../../model/module.ts';
import type { Answer, ZoneName } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { TokenOf } from '../../model/tokens.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'stack-spawn': { placed: number };
  }
  interface Decisions {
    /** Where a large team's next extra spawn token goes, after so many of `total`. */
    'extra-spawn': { placed: number; total: number };
  }
  interface Events {
    'spawn-stacked': { token: string; at: ZoneName };
  }
}

const RULE = 'large-teams';

/** The working spawn zones, each first in its turn; then those that have yet to wake. */
function placesFor({ table }: Scene, placed: number): Answer[] {
  const own = table.tokens
    .filter((token) => token.kind === 'spawn')
    .filter(({ inPlay, stackedOn }) => inPlay && stackedOn === undefined);
  const working = own.filter(({ awake }) => awake);
  const next = placed % Math.max(1, working.length);
  return [
    ...working.slice(next),
    ...working.slice(0, next),
    ...own.filter(({ awake }) => !awake),
  ].map(({ id }) => ({ kind: 'token', token: id }));
}

function isStackedOn(token: { readonly kind: string }, id: string): token is TokenOf<'spawn'> {
  return 'stackedOn' in token && token.stackedOn === id;
}

function stackOn(play: Play, base: TokenOf<'spawn'>): void {
  const { table } = play;
  const height = 1 + table.tokens.filter((token) => isStackedOn(token, base.id)).length;
  const extra = { ...base, id: `${base.id}.${height + 1}`, stackedOn: base.id };
  table.tokens = table.tokens.toSpliced(table.tokens.indexOf(base) + height, 0, extra);
  const at = play.nameOf(zoneOfToken(play, base));
  play.emit({ kind: 'spawn-stacked', token: base.id, at, rule: RULE });
}

/** Whatever is done to a spawn zone is done to its whole stack. */
function followBase({ token: id }: { token: string }, play: Play): void {
  for (const token of play.table.tokens) {
    if (!isStackedOn(token, id)) continue;
    const { zone, inPlay, awake } = play.token('spawn', id);
    play.updateToken(token, { zone, inPlay, awake });
  }
}

/** So many more spawn tokens, each stacked in the spawn zone that the players choose. */
export function extraSpawns(total: number): Module {
  return {
    steps: [{ before: 'start-game', frame: { kind: 'stack-spawn', placed: 0 } }],
    frames: {
      'stack-spawn'({ placed }, play) {
        if (placed < total && placesFor(play, placed).length > 0)
          play.ask({ kind: 'extra-spawn', seat: play.table.firstSeat, placed, total });
      },
    },
    questions: {
      'extra-spawn': {
        otherwise: refusal(RULE, "Pick one of the map's spawn zones for the extra token."),
        options: ({ placed }, scene) => placesFor(scene, placed),
        presumesFirst: () => true,
        resolve(answer, { placed }, play) {
          if (answer.kind === 'token') stackOn(play, play.token('spawn', answer.token));
          play.schedule({ kind: 'stack-spawn', placed: placed + 1 });
        },
      },
    },
    reactions: {
      'token-removed': followBase,
      'token-placed': followBase,
      'spawn-changed': followBase,
    },
  };
}
