/**
 * Every judgement of the reference bot, in one currency: 1 is an action spent walking towards the
 * goal. None of them belongs to a mission.
 */
export const WEIGHTS = {
  // Wounds.
  /** The wound that leaves a survivor one from death. Earlier ones cost less. */
  wound: 18,
  death: 70,
  /** A death that loses the mission. */
  fatalDeath: 140,
  /** The share of a wound's cost that is left when a skill ignores it. */
  shruggedWound: 0.15,

  // How much a zombie matters, a Walker being 1.
  runnerMenace: 1.7,
  fattyMenace: 1.4,
  abominationMenace: 2,
  toxicMenace: 1.3,
  bulletProofMenace: 1.2,

  // Kills, beyond the danger that they remove.
  kill: 2,
  killAbomination: 12,
  /** A kill that the mission asks for. */
  quarry: 60,

  // The zombies near the zone where a turn ends.
  pressure: 0.12,
  twoRoundsAway: 0.5,
  threeRoundsAway: 0.2,
  /** For pressure beyond what the weapons at hand can deal with. */
  swamped: 0.1,
  /** For each zombie that shares the zone when the next round begins. */
  inside: 0.7,
  toxicInside: 2,
  trapped: 0.6,
  /** A zone begins to trap so many zombies before leaving it is too dear. */
  trapMargin: 1.5,
  /** The share of the possible melee hits that a trapped group is trusted to land. */
  blowsLanded: 0.5,
  extraActivation: 1,
  /** What each further survivor in a zone adds to these costs. */
  crowd: 0.5,

  // Teammates.
  /** The share of their likely kills for which those yet to act are trusted. */
  backup: 0.5,
  /** The share of a pack that is feared whatever they could do. */
  leftByBackup: 0.35,
  neighbour: 0.7,
  waitingTeammate: 0.1,
  stuckTeammate: 0.6,
  apart: 0.5,
  farApart: 0.25,
  /** Teammates on their way are counted on to share wounds, up to a group of this size. */
  sharers: 2,

  // The march: the look-ahead of a whole group.
  /** A zone's progress, for each member. */
  haste: 0.9,
  /** What each round without progress adds to that, as a share. */
  impatience: 0.25,
  /** A waypoint visited counts as so many zones. */
  visit: 1.5,
  tomorrow: 0.8,
  /** For each zone by which a member falls short of the rally. */
  straggler: 2.5,
  /** The share of their possible hits that members really land where they are needed. */
  marksmanship: 0.7,
  /** The share of a melee weapon's hits that is left after stepping out to use it. */
  sally: 0.55,
  specialists: 0.5,
  /** What a kill costs for each zone of range, beyond the next. */
  longShot: 0.9,
  marchKill: 1.5,
  marchSearch: 0.7,
  marchWounds: 1,
  marchInside: 1.5,
  marchHazard: 1.5,
  marchThreat: 1,
  /** For each zone between a survivor and the rally. */
  rally: 2,

  // Zombie cards, for each zombie that they bring on average.
  onSpawn: 3,
  besideSpawn: 0.6,
  rush: 1.5,
  onManhole: 6,
  /** Opening a building with no action left in the team. */
  opening: 1.5,
  /** How much each teammate yet to act lessens the risk of a door or a search. */
  cover: 0.7,

  // The mission.
  progress: 0.3,
  /** The share for which the walk after the next step counts, in choosing that step. */
  laterStops: 0.8,
  step: 8,
  door: 8,
  escape: 8,
  missionCard: 25,
  /** Added to a search while the mission's cards are not all found. */
  missionSearch: 3,
  boarding: 8,

  // Experience.
  /** For each point that a survivor gains while behind the others, per point behind. */
  catchUp: 0.06,
  /** For each point on the way to the extra action of Yellow. */
  towardsYellow: 0.4,
  /** Raising the danger level, with the team as far behind as it can be. */
  raiseDanger: 10,

  // Equipment.
  rangedWeapon: 8,
  meleeWeapon: 5,
  meleeAgainstBulletProof: 7,
  bestWeapon: 3,
  heavyWeapon: 4,
  crushingWeapon: 10,
  spareWeapon: 0.08,
  fire: 9,
  firePart: 3,
  fireInHand: 0.5,
  /** Using a Molotov up. */
  burn: 10,
  accessory: 0.7,
  flashlight: 3,
  skillCard: 3,
  shield: 6,
  lastOpener: 25,
  secondOpener: 6,
  spareOpener: 1.5,
  /** The share of an opener's worth that comes from having it in hand. */
  openerInHand: 0.12,
  /** The share of a card's worth that counts when it would have to be passed on. */
  gift: 0.5,
  /** Actions per point of equipment gained: by a search, and by a trade or a change of hands. */
  find: 0.7,
  handle: 0.45,
};
