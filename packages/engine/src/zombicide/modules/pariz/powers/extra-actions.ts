import { giveExtraTurn } from '../../../core/actions/turns.ts';
import { attacksOf } from '../../../core/combat/attacks.ts';
import { zombiesIn } from '../../../core/zombies/horde.ts';
import { type Action, type Module, refusal } from '../../../model/module.ts';
import { hasPower } from '../../../model/profile.ts';
import type { Scene } from '../../../model/scene.ts';
import type { Survivor } from '../../../model/table.ts';

declare module '../../../model/protocol.ts' {
  interface Answers {
    /** Lets a teammate who has the skill take their free action now. */
    camaraderie: { survivor: string };
  }
}

const CAMARADERIE = 'camaraderie';

function canLendAHand(scene: Scene, helper: Survivor): boolean {
  return (
    !helper.companion &&
    !helper.usedThisRound.includes(CAMARADERIE) &&
    hasPower(scene, helper, CAMARADERIE)
  );
}

const callComrade: Action<'camaraderie'> = {
  kind: CAMARADERIE,
  otherwise: refusal(
    'pariz-skills',
    'That takes a teammate in the zone who has Camaraderie still to use in this round.',
  ),
  cost: () => 0,
  candidates: ({ scene, survivor, turn }) =>
    (turn.interjection ? [] : scene.standingIn(survivor.zone))
      .filter((other) => other !== survivor && canLendAHand(scene, other))
      .map(({ id }) => ({ kind: CAMARADERIE, survivor: id })),
  perform({ survivor }, _, play) {
    const helper = play.survivor(survivor);
    helper.usedThisRound = [...helper.usedThisRound, CAMARADERIE];
    play.schedule(giveExtraTurn(helper, { actions: 1 }));
  },
};

export const camaraderie: Module = { actions: [callComrade] };

function hasShot(scene: Scene, survivor: Survivor): boolean {
  const ranges = scene
    .sight(survivor.zone, survivor)
    .flatMap(({ zone, range }) => (zombiesIn(scene.table, zone) > 0 ? [range] : []));
  return attacksOf(scene, survivor).some(
    ({ kind, minRange, maxRange }) =>
      kind === 'ranged' && ranges.some((range) => minRange <= range && range <= maxRange),
  );
}

export const doubleStrike: Module = {
  reactions: {
    'attack-ended'({ roll: { attack, survivor: id }, hits }, play) {
      if (attack.kind !== 'melee' || hits === 0 || !attack.powers.includes('double-strike')) return;
      const survivor = play.survivor(id);
      if (survivor.status !== 'standing' || !hasShot(play, survivor)) return;
      play.schedule(giveExtraTurn(survivor, { actions: 1, only: ['ranged'] }));
    },
  },
};
