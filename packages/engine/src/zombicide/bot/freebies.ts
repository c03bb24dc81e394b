import { actionsLeft } from '../core/actions/payment.ts';
import { levelFor, teamLevel } from '../core/survivors/experience.ts';
import { zombiesIn } from '../core/zombies/horde.ts';
import type { Actor } from '../model/module.ts';
import type { Answer } from '../model/protocol.ts';
import type { CardId, Survivor } from '../model/table.ts';
import { highest } from './choices.ts';

/** Who makes most of one more action: whoever has the most zombies at hand and acts soonest. */
function needOfAnAction({ scene }: Actor, other: Survivor): number {
  let zombies = 0;
  for (const { zone, range } of scene.sight(other.zone, other))
    if (range <= 1) zombies += zombiesIn(scene.table, zone);
  return Math.min(zombies, 4) + (other.hasActed ? 0 : 2) + other.hands.length;
}

function isWorthEating(actor: Actor, { card, for: benefit }: Answer<'use'>): boolean {
  const { scene, survivor } = actor;
  if (benefit === 'heal') return true;
  if (benefit === 'actions')
    return actionsLeft(actor) === 0 && zombiesIn(scene.table, survivor.zone) > 0;
  const { 'discard-for': benefits = [], melee, ranged, ultrared } = scene.card(card);
  const isKept = ((melee ?? ranged) && !ultrared) || benefits.some(({ heal }) => heal);
  const xp = Math.max(...benefits.map((each) => each.xp ?? 0));
  return !isKept && survivor.level < 3 && levelFor(survivor.xp + xp) <= teamLevel(scene);
}

/** Something that costs no action and can only help. */
export function freebie(
  actor: Actor,
  options: readonly Answer[],
  wanted: ReadonlySet<CardId>,
): Answer | undefined {
  const { scene } = actor;
  for (const option of options) {
    if (option.kind === 'use' && !wanted.has(option.card) && isWorthEating(actor, option))
      return option;
    if (option.kind !== 'use-skill') continue;
    if (option.power === 'medic') return option;
    if (option.power !== 'born-leader' && option.power !== 'born-leader-at-once') continue;
    return highest(options, (each) =>
      each.kind === 'use-skill' && each.power === option.power && each.survivor
        ? needOfAnAction(actor, scene.survivor(each.survivor))
        : -1,
    );
  }
  return undefined;
}
