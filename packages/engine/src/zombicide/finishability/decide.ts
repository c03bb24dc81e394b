import { type Catalog, isEnforced, type Seating } from '@shamble/schema';
import { range } from '@shamble/schema/internal';
import { distinct } from '../../kernel/piles.ts';
import { goalTreeOf } from '../mission/goal-tree.ts';
import { escapeTerms } from '../mission/goals.ts';
import type { Plan, Playable } from '../model/plan.ts';
import { LARGEST_TEAM, MOST_PLAYERS } from '../model/plan.ts';
import { PLAYABLE } from './logic/facts.ts';
import type { Deal } from './logic/solver.ts';
import { mentionsAny } from './mentions.ts';
import { EFFORT_LIMIT, playOut } from './play/play-out.ts';
import { Rehearsal } from './play/rehearsal.ts';
import { type Refutation, Study } from './study.ts';
import type { Finishability, Route, Verdict } from './verdict.ts';

const WORDS_OF_PLAYERS = ['per-player', 'players'];
const WORDS_OF_TEAM = ['per-survivor', 'team-size', 'each', 'by-car', ...WORDS_OF_PLAYERS];

function refuted(rehearsal: Rehearsal, study: Study, refutation: Refutation): Verdict {
  const { obstacle, badDeal, otherDeal } = refutation;
  if (!otherDeal) return { answer: 'unfinishable', obstacle };
  const legs = study.sureRoute(otherDeal) ?? playOut(rehearsal, otherDeal, false);
  const route = legs && { legs, deal: study.deals.describe(otherDeal) };
  return { answer: 'depends', obstacle, deal: study.deals.describe(badDeal), route };
}

/** The verdict for one size of team. The cheap ways to it come first. */
function judge(rehearsal: Rehearsal): Verdict {
  const study = new Study(rehearsal.laidOut());
  const deal: Deal = study.deals.asWritten;
  const won = (legs: Route['legs']): Verdict => ({
    answer: 'finishable',
    route: { legs, deal: study.deals.describe(deal) },
  });

  const sure = study.sureRoute(deal);
  if (sure && study.isSureWithEveryDeal) return won(sure);
  const refutation = study.refute();
  if (refutation) return refuted(rehearsal, study, refutation);
  // Rules that run as the game starts may shut for good what lay open.
  const start = rehearsal.certainStart();
  const later = start && new Study(start).refute();
  if (later) return refuted(rehearsal, study, later);

  const played = playOut(rehearsal, deal, true);
  if (played) return won(played);
  const obstacle = study.refute(PLAYABLE)?.obstacle;
  if (obstacle) return { answer: 'undecided', reason: 'outside-help', obstacle };
  return { answer: 'undecided', reason: rehearsal.effort > EFFORT_LIMIT ? 'effort' : 'no-order' };
}

/** The other seatings that a mission allows, where its rules can tell them apart. */
function otherSeatings({ scenario, teamSize, players: usual }: Plan, only?: 'extremes'): Seating[] {
  const countsEscapees = goalTreeOf(scenario).nodes.some(
    ({ goal }) => 'escape' in goal && escapeTerms(goal.escape).count !== undefined,
  );
  if (!countsEscapees && !mentionsAny(scenario, WORDS_OF_TEAM)) return [];
  const { min = 1, max } = scenario.survivors ?? {};
  const fewest = Math.max(min, scenario.team.length);
  const sizes = only
    ? distinct([fewest, Math.max(fewest, max ?? teamSize)])
    : range(fewest, max ?? LARGEST_TEAM);
  return sizes.flatMap((survivors): Seating[] => {
    if (only || !mentionsAny(scenario, WORDS_OF_PLAYERS))
      return survivors === teamSize ? [] : [{ survivors }];
    return range(
      scenario.players?.min ?? 1,
      Math.min(survivors, scenario.players?.max ?? MOST_PLAYERS),
    )
      .filter((players) => survivors !== teamSize || players !== usual)
      .map((players) => ({ survivors, players }));
  });
}

/** Widens the verdict for the usual team to all the teams that the mission is made for. */
function forAllTeams(verdict: Verdict, plan: Plan, catalog: Catalog): Verdict {
  const refute = (seating: Seating): { plan: Plan; proof: Refutation | undefined } => {
    const rehearsal = new Rehearsal(plan.scenario, catalog, seating);
    const proof = new Study(rehearsal.certainStart() ?? rehearsal.laidOut()).refute();
    return { plan: rehearsal.setting.plan, proof: proof?.otherDeal ? undefined : proof };
  };
  const seatingOf = ({
    teamSize: survivors,
    players,
  }: Plan): { survivors: number; players: number } => ({ survivors, players });
  if (verdict.answer === 'unfinishable') {
    if (otherSeatings(plan).every((seating) => refute(seating).proof)) return verdict;
    return { answer: 'depends', obstacle: verdict.obstacle, deal: [], seating: seatingOf(plan) };
  }
  if (verdict.answer !== 'finishable') return verdict;
  const failed = otherSeatings(plan, 'extremes')
    .map(refute)
    .find(({ proof }) => proof);
  if (!failed?.proof) return verdict;
  const { obstacle } = failed.proof;
  return {
    answer: 'depends',
    obstacle,
    deal: [],
    seating: seatingOf(failed.plan),
    route: verdict.route,
  };
}

/**
 * Whether a validated mission can be finished, with combat left out. It throws a `ContentError` if
 * the mission cannot be set up.
 */
export function finishabilityOf(mission: Playable, catalog: Catalog): Finishability {
  const rehearsal = new Rehearsal(mission, catalog);
  const { plan } = rehearsal.setting;
  const verdict = forAllTeams(judge(rehearsal), plan, catalog);
  const isRefuted = verdict.answer === 'unfinishable' || verdict.answer === 'depends';
  if (isRefuted && !mission['special-rules'].every(isEnforced))
    return { answer: 'undecided', reason: 'text-rule', obstacle: verdict.obstacle, plan };
  return { ...verdict, plan };
}
