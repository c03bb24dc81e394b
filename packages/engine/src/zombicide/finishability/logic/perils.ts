import type { SpecialRule } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { zoneOfToken } from '../../core/tokens.ts';
import { holds } from '../../mission/conditions.ts';
import { isUsedUp, ruleName } from '../../mission/firings.ts';
import { tokensOfKind } from '../../mission/selection/tokens.ts';
import { zonesOf } from '../../mission/selection/zones.ts';
import type { Scene } from '../../model/scene.ts';
import type { Token } from '../../model/tokens.ts';
import type { Deed, Step, StepKind } from '../step.ts';
import type { Fact, Need } from './facts.ts';
import type { Logic } from './logic.ts';
import { type Origin, outlineOf } from './outline.ts';
import { isFixed } from './places.ts';

function stepsThatSetOff(scene: Scene, { owner }: Origin): Step[] {
  const on = (kind: StepKind, tokens: readonly Token[]): Step[] =>
    tokens
      .filter((token) => token.inPlay && !('faceDown' in token && token.faceDown))
      .map((token) => ({ kind, token: token.id, zones: [zoneOfToken(scene, token)] }));
  if (owner.kind === 'note') return [];
  if (owner.kind === 'objective') {
    const isOwner = ({ kind, source }: Token): boolean =>
      kind === 'objective' && source === owner.index;
    return on('take', scene.table.tokens.filter(isOwner));
  }
  const { when } = owner.rule;
  if (isUsedUp(scene, owner.rule, owner.index, {})) return [];
  if (!when) {
    const answer = { kind: 'special', rule: ruleName(owner.rule, owner.index) } as const;
    return [{ kind: 'act', zones: [], answer }];
  }
  if ('entered' in when) return [{ kind: 'enter', zones: zonesOf(scene, when.entered.at) }];
  if ('door-opened' in when) return on('open', tokensOfKind(scene, 'door', when['door-opened']));
  if ('switched-on' in when) {
    const levers = tokensOfKind(scene, 'switch', when['switched-on']);
    return on(
      'switch',
      levers.filter((lever) => !lever.on),
    );
  }
  if (!('objective-taken' in when)) return [];
  return on('take', tokensOfKind(scene, 'objective', when['objective-taken']));
}

const ruleOf = ({ owner }: Origin): SpecialRule | undefined =>
  owner.kind === 'rule' ? owner.rule : undefined;

/** The steps that would lose the game if they were taken now. */
export function fatalSteps(scene: Scene): Step[] {
  return outlineOf(scene.plan.scenario)
    .sites('lose')
    .filter((site) => site.guards.length === 0 && holds(scene, ruleOf(site)?.if))
    .flatMap((site) => stepsThatSetOff(scene, site));
}

/** The steps that set off a rule which may do harm that cannot be undone. */
export function riskySteps(scene: Scene): Step[] {
  const outline = outlineOf(scene.plan.scenario);
  return (['lose', 'close', 'lock', 'wound', 'burn', 'move-survivors', 'start-timer'] as const)
    .flatMap((word): readonly Origin[] => outline.sites(word))
    .flatMap((site) => stepsThatSetOff(scene, site));
}

/** The zones that it may be a mistake to walk through. */
export function trappedZones(scene: Scene): ZoneId[] {
  return riskySteps(scene).flatMap(({ kind, zones }) => (kind === 'enter' ? zones : []));
}

const losesOutright = (site: Origin): boolean =>
  site.guards.length === 0 && !ruleOf(site)?.if && ruleOf(site)?.times !== 'once-per-survivor';

const doomOf = (site: Origin): Need => ({
  kind: 'safety',
  name: ruleOf(site)?.title,
  path: site.path,
});

/** The empty zones that nobody can ever enter without losing the game, each with the rule that says so. */
export function deathTraps(logic: Logic): Map<ZoneId, Need> {
  const { scene, outline } = logic;
  const traps = new Map<ZoneId, Need>();
  for (const site of outline.has('add-survivor') ? [] : outline.sites('lose')) {
    const when = ruleOf(site)?.when;
    const entry = when && 'entered' in when ? when.entered : undefined;
    if (!entry || entry.who || !losesOutright(site) || !isFixed(logic, entry.at)) continue;
    for (const zone of stepsThatSetOff(scene, site).flatMap(({ zones }) => zones))
      if (logic.observe((now) => now.standingIn(zone).length === 0)) traps.set(zone, doomOf(site));
  }
  return traps;
}

/** A deed on a token does not lose the game outright. */
export function safely(logic: Logic, { kind, token }: Deed): Fact {
  const doom = logic.outline
    .sites('lose')
    .filter(losesOutright)
    .find((site) =>
      stepsThatSetOff(logic.scene, site).some((step) => step.kind === kind && step.token === token),
    );
  if (!doom) return logic.always;
  return logic.about(doomOf(doom), logic.never);
}
