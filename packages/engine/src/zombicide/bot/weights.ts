/**
 * Every judgement of the reference bot. Gains and costs are in one currency, in which a zone's
 * `progress` and a `wound` set the scale. None of them belongs to a mission.
 */
export const WEIGHTS = {
  // Wounds.
  /** The wound that leaves a survivor one from death. Earlier ones cost less. */
  wound: 24,
  death: 85,
  /** A death that loses the mission. */
  fatalDeath: 160,
  /** The share of a wound's cost that is left when a skill ignores it. */
  shruggedWound: 0.15,
  /** What a blood spray costs, against a bite that is only forecast. */
  certainty: 1.3,

  // How much a zombie matters, a Walker being 1.
  runnerMenace: 1.7,
  fattyMenace: 1.4,
  abominationMenace: 2,
  toxicMenace: 1.3,
  bulletProofMenace: 1.2,

  // Kills, beyond the danger that they remove.
  kill: 4.6,
  killAbomination: 40,
  /** A kill that the mission asks for. */
  quarry: 160,

  // The zombies near the zone where a turn ends.
  pressure: 0.08,
  twoRoundsAway: 0.5,
  threeRoundsAway: 0.2,
  /** For pressure beyond what the weapons at hand can deal with. */
  swamped: 0.07,
  /** For each zombie that shares the zone when the next round begins. */
  inside: 1,
  toxicInside: 2,
  /** The share for which the wounds of the next round count. */
  nextRound: 0.5,
  /** The share of its possible hits that a group is trusted to land then. */
  hitsLanded: 0.8,
  /** A way out counts as holding so many zombies if it is a dead end, and for each that cannot be fought. */
  deadEnd: 1,
  stubbornBlocker: 1.5,
  /** Being driven into a dead end by a zombie that nobody can kill. */
  deadEndAhead: 14,
  /** For each zombie too many to walk past, the chance that the first to act cannot get out. */
  leftBehind: 0.6,
  extraActivation: 0.8,
  /** What each further survivor in a zone adds to these costs. */
  crowd: 0.5,

  // Teammates.
  /** The share of their likely kills for which those yet to act are trusted. */
  backup: 0.8,
  /** The same when a teammate would otherwise be bitten, and what each such rescue costs. */
  rescue: 0.7,
  leaning: 2.2,
  /** The share of a pack that is feared whatever they could do. */
  leftByBackup: 0.25,
  neighbour: 0.7,
  waitingTeammate: 0.1,
  stuckTeammate: 0.6,
  apart: 4,
  farApart: 1.2,
  /** The actions that a teammate yet to act is expected to spend on other things than following. */
  chores: 1,
  /** Teammates on their way are counted on to share wounds, up to a group of this size. */
  sharers: 3,

  // The march: the look-ahead of a whole group.
  /** A zone's progress, for each member. */
  haste: 3.8,
  /** What each round without progress adds to that, as a share. */
  impatience: 0.2,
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
  marchWounds: 0.85,
  /** A bite from a zombie that nobody can kill counts as so many: no luck will prevent it. */
  sureBite: 2.5,
  marchInside: 1.5,
  marchHazard: 1.5,
  marchThreat: 0.7,
  /** By how much a zombie matters less for each round that it is away. */
  fading: 0.22,
  marchSwamped: 0.4,
  /** What a room or a dead end multiplies that by. */
  cornered: 1.6,
  marchCornered: 35,
  /** For each zone between a survivor and the rally. */
  rally: 1.4,

  // Zombie cards, for each zombie that they bring on average.
  onSpawn: 4,
  besideSpawn: 0.6,
  rush: 1.5,
  onManhole: 6,
  /** Opening a building with no action left in the team. */
  opening: 6,
  /** How much each teammate yet to act lessens the risk of a door or a search. */
  cover: 1,
  /** An action kept for what a door turns up. */
  spareAction: 4,

  // The mission.
  progress: 8,
  /** The share of that which draws those who wait beside a step towards the one after it. */
  leanOnward: 0.45,
  /** The share for which the walk after the next step counts, in choosing that step. */
  laterStops: 0.8,
  step: 10,
  /** A step that a less experienced teammate can take instead. */
  deputedStep: 5,
  door: 11,
  escape: 25,
  missionCard: 13,
  /** Added to a search while the mission's cards are not all found. */
  missionSearch: 2,
  /** The average strength of weapons at which a group counts as armed. */
  armed: 21,
  /** The share of that below which it makes for the nearest room. */
  fitToTravel: 0.55,
  /** After so many rounds it presses on, armed or not. */
  roundsToArm: 5,
  /** The share of the usual haste that is left to a group with no weapons at all. */
  unarmedPace: 0.25,
  /** The same on its way to a room. */
  paceToARoom: 0.4,
  /** In zones of walking: a door that the mission does not need, a room that it opens, a zombie let out. */
  needlessDoor: 1.5,
  sealedRoom: 0.8,
  released: 0.4,
  /** The zones that a door must save to be opened as a short cut. */
  shortCut: 1,
  /** A weapon off the route is fetched if it is worth this much after `detour` for each zone. */
  treasure: 4,
  detour: 3,
  boarding: 20,

  // Experience.
  /** For each point that a survivor gains while behind the others, per point behind. */
  catchUp: 0.18,
  /** For each point on the way to the extra action of Yellow. */
  towardsYellow: 0.4,
  /** Raising the danger level, with the team as far behind as it can be. */
  raiseDanger: 45,
  /** The share of that cost which is felt just short of the next level. */
  nearingLevel: 0.4,

  // Equipment, in points of its own.
  rangedWeapon: 8,
  meleeWeapon: 5,
  meleeAgainstBulletProof: 8.5,
  bestWeapon: 3,
  heavyWeapon: 4,
  crushingWeapon: 10,
  spareWeapon: 0.08,
  fire: 13,
  firePart: 4.5,
  fireInHand: 0.5,
  /** Using a Molotov up. */
  burn: 26,
  burnMissionCard: 100,
  /** Each All-Out die, which may break the weapon. */
  allOutDie: 2,
  accessory: 0.7,
  flashlight: 3,
  skillCard: 3,
  shield: 7,
  lastOpener: 25,
  secondOpener: 6,
  spareOpener: 1.5,
  /** The share of an opener's worth that comes from having it in hand. */
  openerInHand: 0.12,
  /** The share of a card's worth that counts when it would have to be passed on. */
  gift: 0.5,
  /** The share that counts once only the way out is left. */
  leaving: 0.35,
  /** The worth of each point of equipment gained: by a search, and by a trade or a change of hands. */
  find: 3,
  handle: 0.6,
  /** The most that a change of hands is worth, and so what drawing a weapon for one attack costs. */
  tidying: 5,
};
