import { type CampaignSeating, MAIN_PILE } from '@shamble/schema';
import { distinct, without } from '../../../kernel/piles.ts';
import { arrange } from '../../core/survivors/arranging.ts';
import { gainCard, isOverloaded } from '../../core/survivors/inventory.ts';
import { fetchFromPile, provideCard } from '../../core/survivors/supply.ts';
import { teamOf } from '../../core/survivors/team.ts';
import { type Module, refusal } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { NoFields } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { startingCopiesOf } from './copies.ts';
import { KEEP } from './keeping.ts';
import { amendSheet, sheetOf } from './ledger.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'unpack-kept-cards': NoFields;
    'choose-starting-cards': NoFields;
    'unpack-unique-weapons': NoFields;
  }
  interface Decisions {
    'starting-card': { survivor: string; cards: readonly CardId[] };
  }
}

const opensDoors = (scene: Scene, card: CardId): boolean =>
  Boolean(scene.card(card)['opens-doors']);

function unpack(play: Play, survivor: Survivor, card: CardId): void {
  // The deck's copy, since a starting card of the same name may be wanted too.
  if (!fetchFromPile(play, MAIN_PILE, card)) provideCard(play, card);
  gainCard(play, survivor, card, KEEP);
}

function unclaimed(scene: Scene, cards: readonly CardId[]): CardId[] {
  const claimed = teamOf(scene).flatMap(({ id }) => startingCopiesOf(scene, id));
  return claimed.reduce(without, [...cards]);
}

function chooseStartingCard(play: Play): boolean {
  const { equipment, scenario } = play.plan;
  const team = teamOf(play);
  const [chooser, ...later] = team.filter(
    ({ id, hands }) =>
      hands.length === 0 && !scenario.team.some((each) => each.survivor === id && each.cards),
  );
  const left = distinct(unclaimed(play, equipment.starting ?? []));
  if (!chooser || left.length === 0) return false;
  const held = team.flatMap((survivor) => [
    ...cardsOf(survivor),
    ...sheetOf(play, survivor.id).unique,
  ]);
  const openers = left.filter((card) => opensDoors(play, card));
  const isLastChance = later.length === 0 && !held.some((card) => opensDoors(play, card));
  const cards = isLastChance && openers.length > 0 ? openers : left;
  play.ask({ kind: 'starting-card', seat: chooser.seat, survivor: chooser.id, cards });
  return true;
}

/** Hands out what the last mission left. Where cards can be kept, the others pick a starting card. */
export function unpacking({ continued }: CampaignSeating): Module {
  return {
    steps: [
      { before: 'equip-team', frame: { kind: 'unpack-kept-cards' } },
      { after: 'equip-team', frame: { kind: 'unpack-unique-weapons' } },
    ],
    modifiers: { startingCards: (cards, _, scene) => unclaimed(scene, cards) },
    frames: {
      'unpack-kept-cards'(_, play) {
        const { catalog, scenario } = play.plan;
        for (const survivor of teamOf(play)) {
          for (const card of sheetOf(play, survivor.id).kept) unpack(play, survivor, card);
          amendSheet(play, survivor.id, { kept: [] });
        }
        const canKeep = [...catalog.cards.values()].some(({ keep }) => keep);
        if (continued && canKeep && !scenario.decks?.equipment?.starting)
          play.schedule({ kind: 'choose-starting-cards' });
      },
      'choose-starting-cards'(frame, play) {
        if (chooseStartingCard(play)) play.schedule(frame);
      },
      'unpack-unique-weapons'(_, play) {
        for (const survivor of teamOf(play)) {
          for (const card of sheetOf(play, survivor.id).unique) unpack(play, survivor, card);
          if (isOverloaded(play, survivor)) play.schedule(arrange(survivor));
        }
      },
    },
    questions: {
      'starting-card': {
        otherwise: refusal(
          KEEP,
          'Pick a starting card that nobody has taken. Somebody must be able to open doors.',
        ),
        options: ({ cards }) => cards.map((card) => ({ kind: 'card', card })),
        resolve(answer, { survivor }, play) {
          if (answer.kind !== 'card') return;
          provideCard(play, answer.card);
          gainCard(play, play.survivor(survivor), answer.card, 'setup');
        },
      },
    },
  };
}
