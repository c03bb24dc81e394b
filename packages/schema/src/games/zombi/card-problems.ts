import { listOf } from '../../common/values.ts';
import { copiesByPile, MAIN_PILE } from '../../decks/card.ts';
import type { ZombiCard, ZombiCardType } from './deck.ts';
import {
  isZombiAction,
  isZombiCardNamed,
  isZombiEquipment,
  STARTING_PILE,
  type ZombiFacts,
} from './facts.ts';
import type { CardProblem } from './problem.ts';
import type { ZombiMoment, ZombiRule } from './rule.ts';

type Path = CardProblem['path'];

const ZOMBIE_SIDE: readonly ZombiCardType[] = ['zombie', 'enhancement'];
const SHARED: readonly ZombiCardType[] = ['objective', 'vehicle', 'shared-item'];
const IN_ATTACK: readonly ZombiMoment[] = ['attacks', 'attacked', 'hits', 'kills', 'dies'];
const NAMING_KEYS = ['card', 'weapon', 'fetch', 'recover', 'fits', 'gear'];
const FIGURE_KEYS = ['who', 'to', 'on', 'from', 'wounded', 'destroy', 'stun', 'attach'];

interface Leaf {
  readonly key: string;
  readonly value: unknown;
  readonly path: Path;
}

/** Every plain value in some data, with the nearest key above it. */
function leavesOf(value: unknown, path: Path = [], key = ''): Leaf[] {
  if (Array.isArray(value)) return value.flatMap((item, at) => leavesOf(item, [...path, at], key));
  if (typeof value !== 'object' || value === null) return [{ key, value, path }];
  return Object.entries(value).flatMap(([name, item]) => leavesOf(item, [...path, name], name));
}

function whyNeverSetOff({ when }: ZombiRule, card: ZombiFacts): string | undefined {
  const stays = card.rules.some((rule) => listOf(rule.then).some((effect) => 'attach' in effect));
  if (when === 'completed' && !card.goal) return 'the card has no `goal` to complete';
  if (when !== 'played' && isZombiAction(card) && !stays) {
    return 'an Action leaves play at once, unless a rule of it has `attach`';
  }
  if (IN_ATTACK.includes(when) && SHARED.includes(card.type)) return 'the card lies on no figure';
  return undefined;
}

function* ruleProblems(rule: ZombiRule, card: ZombiFacts, path: Path): Generator<CardProblem> {
  const code = 'rule-never-runs';
  const reason = whyNeverSetOff(rule, card);
  if (reason) yield { code, path: [...path, 'when'], message: `this rule never runs: ${reason}` };

  const isCombatAction = card.type === 'combat-action' && rule.when === 'played';
  const isInAttack = isCombatAction || IN_ATTACK.includes(rule.when);
  const isBeforeDamage = isCombatAction || rule.when === 'attacks' || rule.when === 'attacked';
  for (const { key, value, path: at } of leavesOf(rule, path)) {
    const figure = FIGURE_KEYS.includes(key) ? value : undefined;
    const readsAttack =
      figure === 'attacker' || figure === 'defender' || key === 'you-are' || key === 'weapon';
    if (figure === 'chosen' && !rule.choose) {
      yield { code, path: at, message: '`chosen` means nobody, as this rule has no `choose`' };
    } else if (readsAttack && !isInAttack) {
      yield { code, path: at, message: 'no attack is under way when this rule runs' };
    } else if ((key === 'boost' || key === 'cancel-attack') && !isBeforeDamage) {
      const message = `\`${key}\` works only in a Combat Action, or when \`attacks\` or \`attacked\``;
      yield { code, path: at, message };
    } else if (key === 'attach' && !isZombiAction(card)) {
      yield { code, path: at, message: '`attach` works only on an Action' };
    }
  }
}

function* placeProblems(written: ZombiCard, card: ZombiFacts): Generator<CardProblem> {
  const side = ZOMBIE_SIDE.includes(card.type) ? 'zombie' : 'human';
  const fitsEitherSide = isZombiAction(card) || card.type === 'objective';
  if (!fitsEitherSide && side !== card.side) {
    const message = `a card of type \`${card.type}\` belongs in a deck with \`side: ${side}\``;
    yield { code: 'wrong-side', path: ['type'], message };
  }
  for (const [pile] of copiesByPile(written.count)) {
    if (pile === MAIN_PILE || (pile === STARTING_PILE && isZombiEquipment(card))) continue;
    const message =
      pile === STARTING_PILE
        ? 'only weapons and Items can be Starting cards'
        : `there is no pile \`${pile}\`: Zombi has \`main\` and \`starting\``;
    yield { code: 'wrong-pile', path: ['count', pile], message };
  }
}

/** The problems of one card among all the cards in play, with paths from the card. */
export function* cardProblems(
  written: ZombiCard,
  card: ZombiFacts,
  all: readonly ZombiFacts[],
): Generator<CardProblem> {
  const named = (name: string): ZombiFacts[] =>
    all.filter((other) => other.copies + other.starting > 0 && isZombiCardNamed(other, name));

  yield* placeProblems(written, card);
  for (const { key, value, path } of leavesOf(written)) {
    if (!NAMING_KEYS.includes(key) || typeof value !== 'string') continue;
    const found = key === 'gear' ? named(value).filter(isZombiEquipment) : named(value);
    const sought = key === 'gear' ? 'weapon or Item' : 'card';
    const message = `no ${sought} in these decks has the id, tag or type \`${value}\``;
    if (found.length === 0) yield { code: 'unknown-card', path, message };
  }
  if (card.ammo && !named(card.ammo).some(({ type }) => type === 'ammo')) {
    const message = `${card.name} can never be used: no \`ammo\` card has the id or tag \`${card.ammo}\``;
    yield { code: 'no-ammunition', path: ['ammo'], message };
  }
  for (const [index, part] of (card.goal?.needs ?? []).entries()) {
    if (named(part).some((other) => other.id !== card.id)) continue;
    const message = `${card.name} can never be completed: no other card in these decks is \`${part}\``;
    yield { code: 'missing-part', path: ['goal', 'needs', index], message };
  }
  for (const [index, rule] of card.rules.entries()) {
    yield* ruleProblems(rule, card, ['rules', index]);
  }
}
