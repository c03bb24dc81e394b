import { dispatch } from '@shamble/schema';
import type { RuleId, Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { castHand, resolveNext, reveal } from './casting.ts';
import { effects } from './effects.ts';
import { changeLife, living, livingWith, spokesperson } from './survivors.ts';
import type { HordeFrame, HordePlay, Pause, Permanent } from './types.ts';
import { isSetupRound, revealsIn, unblockedPower } from './view.ts';
import { creatures, triggerAll } from './zones.ts';

/** Clears all that lasts for one turn. */
function beginTurn({ world }: HordePlay, isHordeTurn: boolean): void {
  world.turn++;
  world.isHordeTurn = isHordeTurn;
  for (const survivor of world.survivors) survivor.bandaged = 0;
  for (const permanent of world.battlefield) Object.assign(permanent, { damage: 0, frenzy: 0 });
}

export function beginSurvivorTurn(scene: HordePlay): void {
  const { active: player, round } = scene.world;
  beginTurn(scene, false);
  const rule = isSetupRound(scene.setup, round) ? 'setup-turns' : 'turn-order';
  scene.play.emit({ kind: 'turn-started', rule, player, round });
}

function hordeTurn(scene: HordePlay): void {
  const { play, world, setup } = scene;
  const { round } = world;
  if (isSetupRound(setup, round) || !itemAt(world.survivors, world.active).isAlive) return;
  beginTurn(scene, true);
  for (const permanent of world.battlefield) {
    Object.assign(permanent, { isTapped: false, isReady: true });
  }
  const reveals = revealsIn(setup, round);
  play.emit({ kind: 'horde-turn-started', rule: 'horde-turn', round, reveals });
  triggerAll(scene, 'upkeep', world.battlefield);
  play.schedule(
    { kind: 'reveal', cards: reveals },
    { kind: 'attack' },
    { kind: 'pause', pause: { kind: 'defend' } },
    { kind: 'combat-damage' },
    { kind: 'cast-hand' },
    { kind: 'end-step' },
  );
}

function nextSurvivor({ play, world }: HordePlay): void {
  const seats = living(world);
  const later = seats.find((seat) => seat > world.active);
  if (later === undefined) world.round++;
  world.active = later ?? itemAt(seats, 0);
  play.schedule({ kind: 'survivor-turn' });
}

function ableToAttack(scene: HordePlay): Permanent[] {
  return creatures(scene).filter(({ isReady, isTapped }) => isReady && !isTapped);
}

export function attack(scene: HordePlay, player: Seat, rule: RuleId): void {
  const attackers = ableToAttack(scene);
  for (const attacker of attackers)
    Object.assign(attacker, { isTapped: true, combat: 'attacking' });
  scene.world.defender = player;
  const power = unblockedPower(scene, scene.world);
  scene.play.emit({ kind: 'attacked', rule, player, attackers: attackers.length, power });
  triggerAll(scene, 'attacks', attackers);
}

function chooseDefender(scene: HordePlay): void {
  if (ableToAttack(scene).length === 0) return;
  const tied = livingWith(scene.world, 'lowest');
  if (tied.length === 1) attack(scene, itemAt(tied, 0), 'attack');
  else scene.play.ask({ kind: 'target', seat: spokesperson(scene.world), tied });
}

function dealCombatDamage(scene: HordePlay): void {
  const { world } = scene;
  const damage = unblockedPower(scene, world);
  if (world.defender !== null && damage > 0 && itemAt(world.survivors, world.defender).isAlive) {
    changeLife(scene, world.defender, -damage, 'blocking');
  }
  for (const permanent of world.battlefield) permanent.combat = null;
  world.defender = null;
}

function dealRoles({ play, world }: HordePlay): void {
  for (const [player, { role }] of world.survivors.entries()) {
    if (role) play.emit({ kind: 'role-dealt', rule: 'secret-lich', player, role });
  }
}

function pauseFor({ play, world }: HordePlay, pause: Pause): void {
  const seat = spokesperson(world);
  const diedInOwnTurn = pause.kind === 'turn' && seat !== world.active;
  if (!diedInOwnTurn) play.ask({ ...pause, seat });
}

export function runFrame(frame: HordeFrame, scene: HordePlay): void {
  const { play, world } = scene;
  switch (frame.kind) {
    case 'prepare':
      dealRoles(scene);
      break;
    case 'survivor-turn':
      beginSurvivorTurn(scene);
      play.schedule(
        { kind: 'pause', pause: { kind: 'turn' } },
        { kind: 'horde-turn' },
        { kind: 'next-survivor' },
      );
      break;
    case 'horde-turn':
      hordeTurn(scene);
      break;
    case 'next-survivor':
      nextSurvivor(scene);
      break;
    case 'reveal':
      reveal(scene, frame.cards);
      break;
    case 'respond':
      if (scene.setup['pause-for-responses']) pauseFor(scene, { kind: 'respond' });
      break;
    case 'resolve':
      resolveNext(scene);
      break;
    case 'effect':
      dispatch(effects, frame.effect, { scene, source: frame.source });
      break;
    case 'attack':
      chooseDefender(scene);
      break;
    case 'combat-damage':
      dealCombatDamage(scene);
      break;
    case 'cast-hand':
      castHand(scene);
      break;
    case 'end-step':
      triggerAll(scene, 'end-step', world.battlefield);
      break;
    case 'pause':
      pauseFor(scene, frame.pause);
  }
}
