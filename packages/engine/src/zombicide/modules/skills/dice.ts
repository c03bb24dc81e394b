import type { AttackKind, EquipmentCard, Power } from '@shamble/schema';
import { itemAt } from '../../../kernel/piles.ts';
import { currentTurn, useUp } from '../../core/actions/turns.ts';
import { attacksWith } from '../../core/combat/attacks.ts';
import { PLAIN_ACCURACY, rollVolley } from '../../core/combat/plain-volley.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Attack } from '../../model/combat.ts';
import type { Aim } from '../../model/hook-points.ts';
import { refusal } from '../../model/module.ts';
import { profileOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import { isReady, type PowerRules, type Powers, RULE } from './power.ts';

declare module '../../model/combat.ts' {
  interface AttackChoice {
    /** Roll the weapon's own dice, although a skill would allow one for each zombie. */
    'own-dice'?: true;
  }
}

/** Changes the number of dice in attacks of one kind, or with none, of both. */
function dice(
  power: Power,
  kind: AttackKind | undefined,
  count: (attack: Attack, aim: Aim, scene: Scene) => number,
): PowerRules {
  return {
    modifiers: {
      attack(attack, aim, scene) {
        const applies =
          attack.powers.includes(power) &&
          (kind ?? attack.kind) === attack.kind &&
          !attack.weapon.burns;
        return applies ? { ...attack, dice: count(attack, aim, scene) } : attack;
      },
    },
  };
}

const onePerWound = (attack: Attack, { survivor }: Aim): number =>
  attack.dice + survivor.wounds * attack.copies;

const NO_MORE_DICE = refusal(RULE, 'The weapon has as many dice as there are zombies.');

function diceGained({ weapon, copies }: Attack, { zone }: Aim, { table }: Scene): number {
  return Math.max(0, zombiesIn(table, zone) - weapon.dice * copies);
}

/** The zombies stand in for the weapons' own dice when they are more, unless the player holds back. */
function onePerZombie(power: Power, kind: AttackKind): PowerRules {
  const { modifiers } = dice(power, kind, (attack, aim, scene) =>
    attack.choice['own-dice'] ? attack.dice : attack.dice + diceGained(attack, aim, scene),
  );
  const isAffected = (attack: Attack): boolean =>
    attack.kind === kind && attack.powers.includes(power) && !attack.weapon.burns;
  const holdingBack = (attack: Attack): Attack => ({
    ...attack,
    choice: { ...attack.choice, 'own-dice': true },
  });
  return {
    modifiers: {
      ...modifiers,
      attacks: (attacks) =>
        attacks.some(isAffected)
          ? [...attacks, ...attacks.filter(isAffected).map(holdingBack)]
          : attacks,
    },
    bans: {
      attack: (aim, scene) =>
        aim.attack.choice['own-dice'] && diceGained(aim.attack, aim, scene) === 0
          ? NO_MORE_DICE
          : undefined,
    },
  };
}

function escalation(power: Power, kind?: AttackKind): PowerRules {
  const continuesRun = (action: string): boolean =>
    (kind ? [kind] : ['melee', 'ranged']).includes(action);
  const run = ({ table }: Scene): number =>
    table.turn?.used.filter((mark) => mark === power).length ?? 0;
  return {
    ...dice(power, kind, (attack, _, scene) => attack.dice + run(scene)),
    reactions: {
      acted({ action, cost }, play) {
        const turn = currentTurn(play);
        if (cost > 0 && run(play) > 0 && !continuesRun(action))
          turn.used = turn.used.filter((mark) => mark !== power);
      },
      'attack-ended'({ roll: { attack } }, play) {
        if (attack.powers.includes(power) && continuesRun(attack.kind)) useUp(play, power);
      },
    },
  };
}

function improvised(kind: AttackKind, range: number): PowerRules {
  const weapon = {
    range: { min: range, max: range },
    dice: 2,
    accuracy: PLAIN_ACCURACY,
    damage: 1,
  };
  const id = `improvised-${kind}`;
  const card: EquipmentCard = { id, name: id, count: {}, tags: [], abilities: [], [kind]: weapon };
  /** Darkness hinders it as it would any weapon. */
  const accuracyOf = (scene: Scene, aim: Aim): number => {
    const attack = itemAt(attacksWith(scene, profileOf(scene, aim.survivor), card, 1), 0);
    return scene.modify('attack', attack, aim).accuracy;
  };
  return {
    use: {
      targets: ({ scene, survivor }) =>
        scene
          .sight(survivor.zone, survivor)
          .filter((seen) => seen.range === range && zombiesIn(scene.table, seen.zone) > 0)
          .map(({ zone }) => ({ at: scene.nameOf(zone) })),
      perform({ at = '' }, survivor, play) {
        const zone = play.zoneAt(at);
        const { dice, damage } = weapon;
        const accuracy = accuracyOf(play, { survivor, zone });
        rollVolley(play, survivor, zone, { kind, dice: () => dice, accuracy, damage });
      },
    },
  };
}

export const dicePowers: Powers<
  | 'frenzy-melee'
  | 'frenzy-ranged'
  | 'barbarian'
  | 'full-auto'
  | 'escalation-combat'
  | 'escalation-melee'
  | 'escalation-ranged'
  | 'improvised-melee'
  | 'improvised-ranged'
  | 're-roll-once-a-turn'
> = {
  'frenzy-melee': dice('frenzy-melee', 'melee', onePerWound),
  'frenzy-ranged': dice('frenzy-ranged', 'ranged', onePerWound),
  barbarian: onePerZombie('barbarian', 'melee'),
  'full-auto': onePerZombie('full-auto', 'ranged'),
  'escalation-combat': escalation('escalation-combat'),
  'escalation-melee': escalation('escalation-melee', 'melee'),
  'escalation-ranged': escalation('escalation-ranged', 'ranged'),
  'improvised-melee': improvised('melee', 0),
  'improvised-ranged': improvised('ranged', 1),
  're-roll-once-a-turn': {
    modifiers: {
      reRolls: (count, roll, scene) =>
        count + (isReady(scene, scene.survivor(roll.survivor), 're-roll-once-a-turn') ? 1 : 0),
    },
    reactions: {
      // Re-rolls that come with every attack are spent first.
      're-rolled'({ roll }, play) {
        if (roll.reRolled > roll.attack.reRolls) useUp(play, 're-roll-once-a-turn');
      },
    },
  },
};
