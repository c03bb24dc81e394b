import type { ZoneId } from '../../board/index.ts';
import { zoneOfToken } from '../../core/tokens.ts';
import { tokensOf } from '../../mission/selection/tokens.ts';
import { zonesOf } from '../../mission/selection/zones.ts';
import type { Change, Opening } from '../../model/changes.ts';
import type { Deed } from '../step.ts';
import { burning } from './combat.ts';
import { tool, toolsOf } from './doors.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { doneIn } from './movement.ts';
import { mayDrift } from './places.ts';
import { empowered } from './talents.ts';
import { doneBeside } from './tokens.ts';

/** The zones of the tokens that a change is made to. */
function zonesChanged({ scene }: Logic, change: Change): ZoneId[] {
  return 'tokens' in change
    ? tokensOf(scene, change.tokens).map((token) => zoneOfToken(scene, token))
    : [];
}

/** What a module says that a change takes is done. `details` say more of the step, such as the cards wanted. */
export function madeUseOf(
  logic: Logic,
  { change, step, needs, power, help }: Opening,
  details?: Partial<Deed>,
): Fact {
  const gate = logic.all([
    needs === 'tool' ? tool(logic) : logic.always,
    power ? empowered(logic, power) : logic.always,
    help ? logic.helped({ kind: help }) : logic.always,
  ]);
  if (needs === 'fire') {
    const zones = zonesChanged(logic, change);
    const isMobile =
      'tokens' in change &&
      tokensOf(logic.scene, change.tokens).some((token) => mayDrift(logic, token));
    const anywhere = isMobile
      ? burning(logic, zonesOf(logic.scene, 'anywhere'), gate)
      : logic.never;
    return logic.any([burning(logic, zones, gate), logic.unknownAfter(anywhere)]);
  }
  if (!step) return change.kind === 'force-doors' ? logic.playable(gate) : logic.unknownAfter(gate);
  const { zones, ...rest } = step;
  const deed = { ...details, ...rest, ...(needs === 'tool' && { cards: toolsOf(logic) }) };
  const token = logic.scene.table.tokens.find(({ id }) => id === step.token);
  return token && step.kind === 'search'
    ? doneBeside(logic, token, deed, gate)
    : doneIn(logic, zones, deed, gate);
}
