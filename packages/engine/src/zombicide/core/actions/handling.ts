import { eachOnce } from '../../../kernel/piles.ts';
import { type Action, type Module, refusal } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { addNoise } from '../noise.ts';
import { arrange } from '../survivors/arranging.ts';
import { benefitsOnOffer, takeBenefit } from '../survivors/benefits.ts';
import { combinations, combine } from '../survivors/combining.ts';
import { discardCard, hasCards } from '../survivors/inventory.ts';
import { currentTurn } from './turns.ts';

declare module '../../model/hook-points.ts' {
  interface Modifiers {
    /** The cards that it may be urgent for a survivor to be rid of, even out of turn. */
    burdens: [readonly CardId[], Survivor];
  }
}

const NO_CARDS: readonly CardId[] = [];

const burdensOf = (scene: Scene, survivor: Survivor): readonly CardId[] =>
  scene.modify('burdens', NO_CARDS, survivor);

const trade: Action<'trade'> = {
  kind: 'trade',
  otherwise: refusal(
    'trade',
    'A trade needs a partner in the same zone, and a card between the two.',
  ),
  countsAs: 'trade',
  candidates({ scene, survivor }) {
    const answers: Answer<'trade'>[] = [];
    for (const other of scene.table.survivors) {
      const isPartner =
        other.zone === survivor.zone &&
        other !== survivor &&
        other.status === 'standing' &&
        !other.companion;
      if (isPartner && (hasCards(survivor) || hasCards(other)))
        answers.push({ kind: 'trade', with: other.id });
    }
    const { caches } = scene.plan.scenario.board;
    for (const { kind, id, source } of caches.length > 0 ? scene.tokensIn(survivor.zone) : []) {
      if (kind === 'cache' && caches[source]?.access === 'trade')
        answers.push({ kind: 'trade', with: id });
    }
    return answers;
  },
  perform: (answer, survivor, play) => play.schedule(arrange(survivor, answer.with)),
};

const reorganize: Action<'reorganize'> = {
  kind: 'reorganize',
  otherwise: refusal('reorganize', 'The survivor has no card to move.'),
  candidates: ({ survivor }) => (hasCards(survivor) ? [{ kind: 'reorganize' }] : []),
  isWasteful: (_, { survivor }) => survivor.reserve.length === 0,
  perform: (_, survivor, play) => play.schedule({ ...arrange(survivor), occasion: 'paid' }),
};

const combineCards: Action<'combine'> = {
  kind: 'combine',
  otherwise: refusal(
    'equipment-cards',
    'The survivor lacks a part, or no such card is left to make.',
  ),
  cost: () => 0,
  candidates: ({ scene, survivor }) => combinations(scene, survivor),
  perform({ into }, survivor, play) {
    combine(play, survivor, into);
    play.schedule(arrange(survivor));
  },
};

const use: Action<'use'> = {
  kind: 'use',
  otherwise: refusal('equipment-cards', 'The survivor has no card that can be discarded for that.'),
  cost: () => 0,
  candidates: ({ scene, survivor }) => benefitsOnOffer(scene, survivor),
  perform: takeBenefit,
};

const drop: Action<'discard'> = {
  kind: 'discard',
  otherwise: refusal('discard', 'The survivor has no such card to drop.'),
  cost: () => 0,
  candidates({ scene, survivor }) {
    const answers: Answer<'discard'>[] = [];
    for (const card of eachOnce(cardsOf(survivor))) answers.push({ kind: 'discard', card });
    for (const other of scene.hooks.modifiers.burdens ? scene.table.survivors : []) {
      for (const card of other === survivor ? NO_CARDS : burdensOf(scene, other))
        answers.push({ kind: 'discard', card, survivor: other.id });
    }
    return answers;
  },
  isWasteful: () => true,
  canWait: (answer, { scene, survivor }) =>
    answer.survivor !== undefined || !burdensOf(scene, survivor).includes(answer.card),
  perform: ({ card, survivor: id }, survivor, play) =>
    discardCard(play, id === undefined ? survivor : play.survivor(id), card, 'discard'),
};

const makeNoise: Action<'make-noise'> = {
  kind: 'make-noise',
  otherwise: refusal('make-noise', "Noise is made in the survivor's own zone."),
  countsAs: 'make-noise',
  candidates: () => [{ kind: 'make-noise' }],
  perform: (_, survivor, play) => addNoise(play, survivor.zone, 1, 'make-noise'),
};

const endTurn: Action<'end-turn'> = {
  kind: 'end-turn',
  otherwise: refusal('do-nothing', 'Ending a turn takes nothing more.'),
  cost: () => 0,
  candidates: () => [{ kind: 'end-turn' }],
  perform(_answer, _survivor, play) {
    currentTurn(play).over = true;
  },
};

export const handling: Module = { actions: [trade, reorganize, combineCards, use] };

export const idling: Module = { actions: [makeNoise, drop, endTurn] };
