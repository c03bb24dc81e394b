import { MAIN_PILE } from '@shamble/schema';
import { type Draw, draw, receive } from '../../core/actions/searching.ts';
import { useUp } from '../../core/actions/turns.ts';
import { gainCard } from '../../core/survivors/inventory.ts';
import { fetchCard, fetchFromPile, returnCard } from '../../core/survivors/supply.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import { refusal } from '../../model/module.ts';
import { hasPower } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import {
  announce,
  falseWith,
  holdersOf,
  isReady,
  type PowerRules,
  type Powers,
  RULE,
  trueWith,
} from './power.ts';

declare module '../../model/protocol.ts' {
  interface Decisions {
    /** Destiny: `accept` the card that was drawn, or `discard` it and draw again. */
    redraw: { survivor: string; card: CardId; draw: Draw };
  }
}

const destiny: PowerRules = {
  interceptors: {
    drawn(card, drawing, play) {
      const survivor = play.survivor(drawing.survivor);
      if (card === null || drawing.rule === 'special-rules' || !isReady(play, survivor, 'destiny'))
        return card;
      // It lies face up among the discards while its finder thinks.
      returnCard(play, card);
      play.ask({ kind: 'redraw', seat: survivor.seat, survivor: survivor.id, card, draw: drawing });
      return null;
    },
  },
  questions: {
    redraw: {
      otherwise: refusal(RULE, 'Either keep the card, or discard it and draw again.'),
      options: ({ card }) => [{ kind: 'accept' }, { kind: 'discard', card }],
      resolve(answer, { survivor, card, draw: drawing }, play) {
        if (answer.kind === 'accept' && fetchCard(play, card)) return receive(play, card, drawing);
        useUp(play, 'destiny');
        announce(play, play.survivor(survivor), 'destiny');
        play.schedule({ kind: 'draw', draw: drawing });
      },
    },
  },
};

const corpseIn = (zone: number): string => `corpse:${zone}`;

function hasCorpseToSearch({ table }: Scene, survivor: Survivor): boolean {
  const used = table.turn?.used;
  return used !== undefined && used.length > 0 && used.includes(corpseIn(survivor.zone));
}

const holdYourNose: PowerRules = {
  reactions: {
    'zombies-killed'({ survivor, at }, play) {
      if (survivor !== null && isReady(play, play.survivor(survivor), 'hold-your-nose'))
        useUp(play, corpseIn(play.zoneAt(at)));
    },
  },
  modifiers: {
    searchable: (searchable, survivor, scene) => searchable || hasCorpseToSearch(scene, survivor),
    cost: (cost, { survivor, answer }, scene) =>
      answer.kind === 'search' && hasCorpseToSearch(scene, survivor) ? cost - 1 : cost,
  },
};

export const searchPowers: Powers<
  | 'destiny'
  | 'hold-your-nose'
  | 'hold-your-nose-draw'
  | 'matching-set'
  | 'search-anywhere'
  | 'search-often'
  | 'search-two-cards'
> = {
  destiny,
  'hold-your-nose': holdYourNose,
  'hold-your-nose-draw': {
    reactions: {
      'zombies-killed'({ at }, play) {
        const zone = play.zoneAt(at);
        if (zombiesIn(play.table, zone) > 0) return;
        for (const survivor of holdersOf(play, 'hold-your-nose-draw')) {
          if (survivor.zone === zone) play.schedule(draw(survivor, RULE));
        }
      },
    },
  },
  'matching-set': {
    reactions: {
      'card-gained'({ survivor: id, card, rule }, play) {
        const survivor = play.survivor(id);
        const isFound = (rule === 'search' || rule === 'search-car') && play.card(card).dual;
        if (
          !isFound ||
          !hasPower(play, survivor, 'matching-set') ||
          !fetchFromPile(play, MAIN_PILE, card)
        )
          return;
        announce(play, survivor, 'matching-set');
        gainCard(play, survivor, card, RULE);
      },
    },
  },
  'search-anywhere': { modifiers: { searchable: trueWith('search-anywhere') } },
  'search-often': { modifiers: { searchSpent: falseWith('search-often') } },
  'search-two-cards': {
    modifiers: {
      searchCards: (cards, survivor, scene) =>
        hasPower(scene, survivor, 'search-two-cards') ? Math.max(2, cards) : cards,
    },
  },
};
