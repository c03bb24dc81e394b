/** What equipment is worth, in points of its own. None of it belongs to a mission. */
export const WORTHS = {
  // For the square root of the hits in an action.
  rangedWeapon: 8,
  meleeWeapon: 5,
  meleeAgainstBulletProof: 8.5,
  heavyWeapon: 4,
  crushingWeapon: 10,
  /** For each hit of the best weapon in hand. */
  bestWeapon: 3,
  /** The share of its worth that a weapon keeps in reserve. */
  spareWeapon: 0.08,

  fire: 13,
  firePart: 4.5,
  fireInHand: 0.5,
  accessory: 0.7,
  flashlight: 3,
  skillCard: 3,
  shield: 7,
  missionCard: 20,

  // Being able to open doors, by how many others can.
  lastOpener: 25,
  secondOpener: 6,
  spareOpener: 1.5,
  /** The share of that which comes from having the card in hand. */
  openerInHand: 0.12,
};
