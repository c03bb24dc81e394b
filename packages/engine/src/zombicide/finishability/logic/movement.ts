import { listOf, type Place, type RestrictableAction } from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { zonesOf } from '../../mission/selection/zones.ts';
import type { Scene } from '../../model/scene.ts';
import type { Deed } from '../step.ts';
import { exploring } from './catacombs.ts';
import { happens, joinsSomeone } from './effects.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { isFixed, mayTouch, zonesNow } from './places.ts';

/** The regions in which survivors stand. */
export function partiesOf({ regions }: Logic, { table }: Scene): number[] {
  const parties: number[] = [];
  for (const { companion, status, zone } of table.survivors) {
    const region = regions.of(zone);
    if (!companion && status === 'standing' && !parties.includes(region)) parties.push(region);
  }
  return parties.sort((a, b) => a - b);
}

/** Survivors come to a region: those who are now in the region `from`, or else anyone. */
function arrival(logic: Logic, region: number, from?: number): Fact {
  if (region === from) return logic.always;
  const { outline, regions, team } = logic;
  if (from === undefined && team.some(({ zone }) => regions.of(zone) === region))
    return logic.always;
  const trap = logic.traps.get(regions.zonesOf(region)[0] ?? NOWHERE);
  if (trap)
    return logic.define(`trap ${region}`, { kind: 'region' }, () => [
      logic.about(trap, logic.never),
    ]);
  return logic.define(`region ${region} ${from}`, { kind: 'region' }, () => {
    const moved = outline
      .sites('move-survivors')
      .filter(({ argument }) => mayTouch(logic, argument.to, region));
    const joined = (from === undefined ? outline.sites('add-survivor') : []).filter(
      (site) => !joinsSomeone(site) && mayTouch(logic, site.argument.at, region),
    );
    return [
      ...regions
        .gatesOf(region)
        .map((gate) =>
          logic.all([arrival(logic, gate.region, from), logic.higher.passage(logic, gate.border)]),
        ),
      ...[...moved, ...joined].map((site) => logic.playable(happens(logic, site))),
      exploring(logic),
    ];
  });
}

/** Some survivor comes to one of these zones. */
export function anyoneIn(logic: Logic, zones: readonly ZoneId[]): Fact {
  return logic.any([...logic.regions.share(zones).keys()].map((region) => arrival(logic, region)));
}

/** Every survivor comes to one of these zones. */
export function everyoneIn(logic: Logic, zones: readonly ZoneId[]): Fact {
  const targets = distinct(zones.map((zone) => logic.regions.of(zone))).filter((one) => one >= 0);
  return logic.all(
    partiesOf(logic, logic.scene).map((from) =>
      logic.any(targets.map((region) => arrival(logic, region, from))),
    ),
  );
}

/** A deed is done in one of these zones. */
export function doneIn(logic: Logic, zones: readonly ZoneId[], deed: Deed, gate: Fact): Fact {
  if (deed.party === 'all')
    return logic.step({ ...deed, zones }, logic.all([gate, everyoneIn(logic, zones)]));
  const ways: Fact[] = [];
  for (const [region, share] of logic.regions.share(zones))
    ways.push(logic.step({ ...deed, zones: share }, logic.all([gate, arrival(logic, region)])));
  return logic.any(ways);
}

/** A deed is done in a place, wherever that is by then. */
export function doneAt(logic: Logic, place: Place | undefined, deed: Deed, gate: Fact): Fact {
  if (place === undefined) return logic.step({ ...deed, zones: [] }, gate);
  const zones = zonesNow(logic, place);
  const done = logic.about({ kind: 'place', zone: zones[0] }, doneIn(logic, zones, deed, gate));
  const here = logic.all([gate, done]);
  if (isFixed(logic, place)) return here;
  const movers = [...logic.outline.sites('place'), ...logic.outline.sites('set-exit')];
  const moved = logic.any([...movers.map((site) => happens(logic, site)), exploring(logic)]);
  return logic.any([
    logic.playable(here),
    logic.playable(logic.all([gate, moved])),
    logic.conceivable(gate),
  ]);
}

/** No standing rule forbids an action in a zone. */
export function permitted(logic: Logic, action: RestrictableAction, zone: ZoneId): Fact {
  const bans = logic.outline.standing('forbid');
  if (bans.length === 0) return logic.always;
  const lifted = bans.map(({ argument: { action: actions, who, in: place }, rule, index }) => {
    if (!listOf(actions).includes(action)) return logic.always;
    const stays = place === undefined || isFixed(logic, place);
    const isCovered = place === undefined || zonesOf(logic.scene, place).includes(zone);
    if (!isCovered) return stays ? logic.always : logic.perhaps;
    const need = { kind: 'permission', name: rule.title, path: ['special-rules', index] } as const;
    const lapses = rule.while ? logic.higher.mayFail(logic, rule.while) : logic.never;
    const loophole = who ? logic.perhaps : stays ? logic.never : logic.conceivably;
    return logic.about(need, logic.any([lapses, loophole]));
  });
  return logic.all(lifted);
}
