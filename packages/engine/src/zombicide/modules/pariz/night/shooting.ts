import type { ZoneId } from '../../../board/index.ts';
import { hasActionsLeft } from '../../../core/actions/payment.ts';
import { currentActor } from '../../../core/actions/turns.ts';
import type { Attack, AttackChoice } from '../../../model/combat.ts';
import type { Module } from '../../../model/module.ts';
import { cardsOf, profileOf } from '../../../model/profile.ts';
import type { Scene } from '../../../model/scene.ts';
import type { CardId, Survivor } from '../../../model/table.ts';
import { isShotInTheDark } from '../../second-edition/darkness.ts';
import { beamOf, flashlightsAmong, isUnlit, lightsAmong, SOURCES, shine } from './beams.ts';
import { bearingToward, restingBearing } from './bearings.ts';
import { isNightIn } from './clock.ts';

declare module '../../../model/combat.ts' {
  interface AttackChoice {
    /** Turn on a Flashlight that is not in hand. */
    light?: true;
  }
}

const BEAM_RANGE = 1;
const ACCURACY_AT_NIGHT = 6;
const NIGHT_FIGHTERS_ACCURACY = 5;

/** The light that shines without being asked: one that is on, or else one in hand. */
function readyLight(scene: Scene, survivor: Survivor): CardId | undefined {
  return beamOf(scene, survivor)?.card ?? lightsAmong(scene, profileOf(scene, survivor).inHand)[0];
}

function flashlightOf(scene: Scene, survivor: Survivor): CardId | undefined {
  return flashlightsAmong(scene, cardsOf(survivor))[0];
}

/** The light that a ranged attack turns on its target, if any. */
function lightFor(
  scene: Scene,
  survivor: Survivor,
  choice: AttackChoice,
  target: ZoneId,
): CardId | undefined {
  const card = readyLight(scene, survivor) ?? (choice.light && flashlightOf(scene, survivor));
  if (!card || !isNightIn(scene, target)) return undefined;
  const isNear = scene.ways
    .sight(survivor.zone)
    .some(({ zone, range }) => zone === target && range <= BEAM_RANGE);
  return isNear ? card : undefined;
}

function withFlashlight(attack: Attack): Attack[] {
  if (attack.kind !== 'ranged' || attack.weapon.burns || attack.minRange > BEAM_RANGE) return [];
  const maxRange = Math.min(attack.maxRange, BEAM_RANGE);
  return [{ ...attack, choice: { ...attack.choice, light: true }, maxRange }];
}

export const shootingAtNight: Module = {
  modifiers: {
    attacks(attacks, survivor, scene) {
      const hasChoice =
        isNightIn(scene, survivor.zone) &&
        !readyLight(scene, survivor) &&
        flashlightOf(scene, survivor);
      return hasChoice ? [...attacks, ...attacks.flatMap(withFlashlight)] : attacks;
    },
    attack(attack, { survivor, zone }, scene) {
      const { kind, powers, choice } = attack;
      if (kind !== 'ranged' || powers.includes('night-vision') || !isUnlit(scene, zone))
        return attack;
      if (lightFor(scene, survivor, choice, zone)) return attack;
      const isSkilled =
        powers.includes('night-fighter') && !isShotInTheDark(scene, attack, zone, null);
      return { ...attack, accuracy: isSkilled ? NIGHT_FIGHTERS_ACCURACY : ACCURACY_AT_NIGHT };
    },
  },
  reactions: {
    attacked({ survivor: id, attack, choice, at }, play) {
      const survivor = play.survivor(id);
      const zone = play.zoneAt(at);
      const card = attack === 'ranged' && lightFor(play, survivor, choice, zone);
      if (!card) return;
      // A shot at range 0 leaves the beam as it lies.
      const { side, toward } =
        bearingToward(play, survivor.zone, zone) ??
        beamOf(play, survivor) ??
        restingBearing(play, survivor.zone);
      const isLastAction = play.table.turn?.survivor !== id || !hasActionsLeft(currentActor(play));
      // A beam is pointed before an action, so after a last shot it stays where that needed it.
      const fixed = isLastAction && (toward === zone || toward === null);
      shine(play, { survivor: id, card, side, toward, fixed }, SOURCES);
    },
  },
};
