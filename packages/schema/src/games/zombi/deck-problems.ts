import { sum } from '../../common/numbers.ts';
import { cardProblems } from './card-problems.ts';
import type { ZombiDeck } from './deck.ts';
import { type ZombiFacts, zombiCardsOf, zombiFacts } from './facts.ts';
import type { CardProblem, ZombiProblem, ZombiProblemCode } from './problem.ts';
import { ZOMBI_MAX_HUMANS, type ZombiSetup } from './setup.ts';

type Settings = Partial<Pick<ZombiSetup, 'players' | 'minimum-hit'>>;

const WARNINGS: readonly ZombiProblemCode[] = ['rule-never-runs', 'cannot-be-hurt'];
const STARTING_CARDS_EACH = 2;

function* supplyProblems(cards: readonly ZombiFacts[], humans: number): Generator<CardProblem> {
  const path = ['cards'];
  const who = humans === 1 ? '1 human needs' : `${humans} humans need`;
  const characters = sum(cards.map((card) => (card.type === 'character' ? card.copies : 0)));
  if (characters < humans) {
    const message = `${who} a Character each, but these decks have ${characters}`;
    yield { code: 'too-few-characters', path, message };
  }
  const starting = sum(cards.map((card) => card.starting));
  if (starting < humans * STARTING_CARDS_EACH) {
    const message = `${who} ${humans * STARTING_CARDS_EACH} Starting cards, but these decks have ${starting}`;
    yield { code: 'too-few-starting-cards', path, message };
  }
  const canWin = ({ side, copies, goal }: ZombiFacts): boolean =>
    side === 'human' && copies > 0 && goal !== undefined && goal.winners !== 'nobody';
  if (!cards.some(canWin)) {
    const message = 'the humans cannot win: none of their cards has a `goal` with winners';
    yield { code: 'no-way-to-win', path, message };
  }
}

/** Judged by ratings alone: the best zombie with the best Enhancement, against the best armour. */
function* armorProblems(card: ZombiFacts, all: readonly ZombiFacts[]): Generator<CardProblem> {
  const best = (type: ZombiFacts['type'], rating: 'damage' | 'armor'): number =>
    Math.max(0, ...all.filter((other) => other.type === type).map((other) => other[rating]));
  if (card.type !== 'character' && card.type !== 'ally') return;
  const hit = best('zombie', 'damage') + best('enhancement', 'damage');
  const armor = card.armor + best('armor', 'armor');
  if (hit === 0 || armor < hit) return;
  const message = `${card.name} can reach ${armor} armour, and no zombie hits for more than ${hit}`;
  yield { code: 'cannot-be-hurt', path: ['id'], message };
}

/**
 * What is wrong with decks that are shuffled together. A shortage of the whole set is reported on
 * its last human deck, and is only a warning unless the number of players is given.
 */
export function zombiDeckProblems(
  decks: readonly ZombiDeck[],
  settings: Settings = {},
): ZombiProblem[] {
  const all = [...zombiCardsOf(decks).values()];
  const problems: ZombiProblem[] = [];
  for (const deck of decks) {
    const ids = new Set<string>();
    for (const [index, written] of deck.cards.entries()) {
      const card = zombiFacts(written, deck.side);
      const found = [...cardProblems(written, card, all)];
      if (!settings['minimum-hit']) found.push(...armorProblems(card, all));
      if (ids.has(card.id)) {
        const message = `another card of this deck has the id \`${card.id}\``;
        found.push({ code: 'duplicate-card', path: ['id'], message });
      }
      ids.add(card.id);
      for (const { code, path, message } of found) {
        const severity = WARNINGS.includes(code) ? 'warning' : 'error';
        problems.push({ code, severity, message, deck: deck.id, path: ['cards', index, ...path] });
      }
    }
  }
  const deck = (decks.findLast(({ side }) => side === 'human') ?? decks.at(-1))?.id ?? '';
  const severity = settings.players === undefined ? 'warning' : 'error';
  for (const problem of supplyProblems(all, settings.players ?? ZOMBI_MAX_HUMANS)) {
    problems.push({ ...problem, severity, deck });
  }
  return problems;
}
