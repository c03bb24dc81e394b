import { withLatest } from '../../../kernel/latest.ts';
import { eachOnce } from '../../../kernel/piles.ts';
import { type Action, type Module, refusal } from '../../model/module.ts';
import type { Plan } from '../../model/plan.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Survivor } from '../../model/table.ts';
import { addNoise } from '../noise.ts';
import { arrange } from '../survivors/arranging.ts';
import { combinations, combine } from '../survivors/combining.ts';
import { gainXp } from '../survivors/experience.ts';
import { discardCard } from '../survivors/inventory.ts';
import { heal } from '../survivors/wounds.ts';
import { currentTurn } from './turns.ts';

const BENEFITS = ['xp', 'heal', 'actions'] as const;

const hasCards = ({ hands, reserve }: Survivor): boolean => hands.length + reserve.length > 0;

const usableCardsOf = withLatest(({ catalog }: Plan) =>
  [...catalog.cards.values()].filter((card) => card['discard-for']).map(({ id }) => id),
);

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
  otherwise: refusal('reorganize', 'The survivor has nothing in reserve to take in hand.'),
  candidates: ({ survivor }) => (survivor.reserve.length > 0 ? [{ kind: 'reorganize' }] : []),
  perform: (_, survivor, play) => play.schedule(arrange(survivor)),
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
  candidates({ scene, survivor }) {
    const answers: Answer<'use'>[] = [];
    if (!hasCards(survivor)) return answers;
    const usable = usableCardsOf(scene.plan);
    for (const card of eachOnce(cardsOf(survivor))) {
      if (!usable.includes(card)) continue;
      for (const benefit of scene.card(card)['discard-for'] ?? []) {
        const what = BENEFITS.find((key) => benefit[key]);
        if (what && (what !== 'heal' || survivor.wounds > 0))
          answers.push({ kind: 'use', card, for: what });
      }
    }
    return answers;
  },
  perform({ card, for: what }, survivor, play) {
    const rule = 'equipment-cards';
    const benefit = play.card(card)['discard-for']?.find((each) => each[what]);
    discardCard(play, survivor, card, rule);
    gainXp(play, survivor, benefit?.xp ?? 0, rule);
    heal(play, survivor, benefit?.heal ?? 0, rule);
    currentTurn(play).gained += benefit?.actions ?? 0;
  },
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

export const idling: Module = { actions: [makeNoise, endTurn] };
