import { dangerLevels } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { figuresLeft, placeSquad } from '../../core/zombies/horde.ts';
import { countKills, squadsOf } from '../../mission/selection/zombies.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { UNREACHABLE } from '../../model/ways.ts';
import { typesInDeck } from '../logic/combat.ts';
import { slays } from '../logic/weapons.ts';
import type { Step } from '../step.ts';
import type { Crew } from './crew.ts';
import { ablest, type Errand, equipped, holdsOneOf, obtain } from './errands.ts';

/** With five hits in six, a zombie that outlasts these cannot be killed. */
const MOST_ATTACKS = 30;

/** A survivor closes in on a zone until one of these weapons reaches it, and attacks once. */
function attack(
  doer: Survivor,
  zone: ZoneId,
  weapons: readonly CardId[],
  crew: Crew,
  kind?: 'ranged',
): boolean {
  const { scene, state } = crew;
  const blow = (): Answer | undefined => {
    if (state.decision?.kind !== 'turn' || state.decision.survivor !== doer.id) return undefined;
    const suits = (option: Answer): boolean =>
      (option.kind === 'ranged' || (option.kind === 'melee' && !kind)) &&
      option.at === scene.nameOf(zone) &&
      weapons.includes(option.with);
    return crew.options.find(suits);
  };
  const onward = crew.stepsToward([zone]);
  const isInReach = crew.follow(
    (one) => (one === doer && one.zone !== zone ? onward(one) : undefined),
    () => blow() !== undefined,
  );
  const answer = isInReach ? blow() : undefined;
  return answer !== undefined && crew.act(doer, answer);
}

/** The survivor who is to attack, with a weapon in hand and whatever it uses up. */
function armed(step: Step, crew: Crew): Survivor | undefined {
  const fuelOf = (id: CardId): CardId | undefined => crew.scene.card(id).ranged?.['uses-up'];
  const held = (step.cards ?? []).filter((id) => crew.team.some((one) => holdsOneOf(one, [id])));
  const lasting = held.filter((id) => !fuelOf(id));
  const ready = held.filter((id) => crew.team.some((one) => holdsOneOf(one, [fuelOf(id) ?? id])));
  const cards = lasting.length > 0 ? lasting : ready.slice(0, 1);
  const doer = equipped({ ...step, cards }, crew);
  const fuel = lasting.length === 0 && cards[0] !== undefined ? fuelOf(cards[0]) : undefined;
  return doer && (!fuel || obtain(doer, [fuel], crew)) ? doer : undefined;
}

/** In a real game the zombie cards bring such a zombie to the survivor, sooner or later. */
function lure({ zone }: Survivor, type: string, { scene }: Crew): boolean {
  if (!typesInDeck(scene.plan).has(type) || figuresLeft(scene, type) === 0) return false;
  placeSquad(scene.table, { zone, type, count: 1 });
  return true;
}

export const kill: Errand = (step, crew) => {
  const { scene } = crew;
  const [zombie = '', weapons] = [step.zombies?.[0], step.cards ?? []];
  const target = countKills(scene, zombie) + (step.count ?? 1);
  for (let left = MOST_ATTACKS * (step.count ?? 1); left > 0; left--) {
    if (countKills(scene, zombie) >= target || crew.isHalted) break;
    const doer = armed(step, crew);
    if (!doer) return false;
    const prey = squadsOf(scene, { zombie }).find(({ zone }) =>
      step.zones.length > 0 ? step.zones.includes(zone) : crew.distance(doer, [zone]) < UNREACHABLE,
    );
    // An attack meant for another may have killed them.
    if (!prey && step.zones.length > 0) return true;
    if (!prey && !lure(doer, zombie, crew)) return false;
    if (!attack(doer, prey?.zone ?? doer.zone, weapons, crew)) return false;
  }
  return countKills(scene, zombie) >= target;
};

export const shoot: Errand = (step, crew) => {
  const [zone] = step.zones;
  const doer = armed(step, crew);
  return (
    doer !== undefined && zone !== undefined && attack(doer, zone, step.cards ?? [], crew, 'ranged')
  );
};

export const levelUp: Errand = (step, crew) => {
  const { scene } = crew;
  const level = dangerLevels.indexOf(step.level ?? 'blue');
  const types = [...typesInDeck(scene.plan)].map((id) => scene.zombieType(id));
  const [weakest] = types.sort((a, b) => a.toughness - b.toughness);
  if (!weakest || weakest.xp === 0) return false;
  const weaponsOf = (one: Survivor): CardId[] =>
    cardsOf(one).filter((id) => slays(scene.card(id), weakest));
  const doer = ablest(step, crew, ({ xp }) => -xp).find(
    (one) => one.level < level && weaponsOf(one).length > 0,
  );
  while (doer && doer.level < level) {
    const hunt: Step = {
      kind: 'kill',
      zones: [],
      zombies: [weakest.id],
      cards: weaponsOf(doer),
      who: [doer.id],
    };
    if (!kill(hunt, crew)) return false;
  }
  return doer !== undefined;
};
