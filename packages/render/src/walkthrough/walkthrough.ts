import {
  type Dealt,
  EFFORT_LIMIT,
  type Finishability,
  type Route,
  type StepKind,
  type Undecided,
  type ZoneId,
} from '@shamble/engine';
import { counted, list, noun, present, sentence } from '../sentences/english.ts';
import { obstacleSentence } from './obstacle.ts';
import { merged, stepSentence } from './steps.ts';
import { Things } from './things.ts';

export interface WalkthroughStep {
  readonly kind: StepKind;
  readonly text: string;
  /** Where it is done, on the board as it is set up. Catacombs shift, so their steps have none. */
  readonly zones: readonly ZoneId[];
  /** The addresses of those zones. */
  readonly cells: readonly string[];
}

/** A verdict on finishability in English. It is plain data. */
export interface Walkthrough {
  readonly answer: Finishability['answer'];
  /** The verdict, and the reason for it where that is not the route. */
  readonly summary: string;
  /** The deal of face-down objectives that the steps are for, where it matters. */
  readonly deal: string | undefined;
  /** A way to win with combat left out, if one is known. */
  readonly steps: readonly WalkthroughStep[];
}

function dealClause(deal: readonly Dealt[], things: Things): string | undefined {
  const { objectives } = things.plan.scenario.board;
  const lies = ({ objective, place }: Dealt): string => {
    const { at, door, switch: lever } = objectives[place] ?? {};
    const host = door ?? lever;
    const where = at ? `lies at ${at}` : host ? `lies on "${host}"` : 'starts off the board';
    return `${things.objective(objective)} ${where}`;
  };
  const telling = deal.filter(({ matters }) => matters).sort((a, b) => a.objective - b.objective);
  return list(telling.map(lies)) || undefined;
}

const REASONS: Record<Undecided, string> = {
  'text-rule': 'Unless a rule that is only text provides for it, a goal cannot be reached.',
  'outside-help':
    'Unless a skill, the zombies, a death or an earlier mission helps, a goal cannot be reached.',
  'no-order':
    'Nothing rules a win out, but every order of steps that was tried fails: look at the rules that close, lock, remove or lose, and at deadlines.',
  effort: `Nothing rules a win out, but none was found within the limit on effort, which is about ${EFFORT_LIMIT.toLocaleString('en')} moves on an ordinary board.`,
};

function opening(verdict: Finishability, things: Things): string {
  switch (verdict.answer) {
    case 'finishable': {
      const isDealt = verdict.route.deal.length > 0;
      return `The mission can be finished${isDealt ? ', however the objectives are dealt' : ''}.`;
    }
    case 'unfinishable':
      return 'The mission cannot be finished: this goal can never be reached.';
    case 'depends': {
      const { seating, deal } = verdict;
      const team =
        seating &&
        `${counted(seating.survivors, noun('survivor'))} and ${counted(seating.players, noun('player'))}`;
      return `This goal cannot be reached ${team ? `with ${team}` : `if ${dealClause(deal, things)}`}.`;
    }
    case 'undecided':
      return `Whether the mission can be finished is not decided. ${REASONS[verdict.reason]}`;
  }
}

function stepsOf(route: Route | undefined, things: Things): WalkthroughStep[] {
  const isShifting = things.plan.scenario.board.catacombs !== undefined;
  return merged(route?.legs ?? []).map((leg) => ({
    kind: leg.kind,
    text: stepSentence(leg, things),
    zones: isShifting ? [] : leg.zones,
    cells: isShifting ? [] : leg.at,
  }));
}

export function walkthroughOf(verdict: Finishability): Walkthrough {
  const things = new Things(verdict.plan);
  const route = 'route' in verdict ? verdict.route : undefined;
  const obstacle = 'obstacle' in verdict ? verdict.obstacle : undefined;
  const deal = route && dealClause(route.deal, things);
  return {
    answer: verdict.answer,
    summary: present([
      opening(verdict, things),
      obstacle && obstacleSentence(obstacle, things),
    ]).join(' '),
    deal: deal && sentence(`In this walkthrough ${deal}`),
    steps: stepsOf(route, things),
  };
}
