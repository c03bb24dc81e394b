import { kill } from '../../core/combat/hits.ts';
import { groupsIn, isZombieNamed } from '../../core/zombies/horde.ts';
import { type Module, type ModuleMaker, refusal } from '../../model/module.ts';
import { mentionsOf } from '../mentions.ts';

const NO_CARDS = refusal('spawn', 'Zombies are off, so no zombie card is drawn.');

/**
 * The game with combat left out. The only zombies are those that the mission names or wants
 * killed. They stand still and harm nobody, yet it takes a strong enough weapon to kill them.
 */
export const zombiesOff: ModuleMaker = ({ scenario }) => {
  const { quarry } = mentionsOf(scenario);
  const module: Module = {
    bans: { spawn: () => NO_CARDS },
    modifiers: {
      slipsPast: () => true,
      attacks: (attacks) => attacks.map((attack) => ({ ...attack, minRange: 0, aimed: true })),
      attack: (attack) => ({ ...attack, accuracy: 2 }),
    },
    interceptors: {
      cohort: () => [],
      arrival(arrival, _, play) {
        if (!arrival || arrival.fromCard) return null;
        const matters = arrival.figure ?? quarry.some((name) => isZombieNamed(play, arrival, name));
        return matters ? arrival : null;
      },
      wound: (lands, { cause }) => lands && cause === 'rule',
      fire(burns, { zone, by }, play) {
        if (!burns || !by) return burns;
        for (const group of groupsIn(play.table, zone)) {
          const isWarded = play.ban('kill', { type: group.type, figure: group.figure, by: 'fire' });
          if (!isWarded) kill(play, { ...group, zone }, by, 'fire');
        }
        return false;
      },
    },
  };
  return [module];
};
