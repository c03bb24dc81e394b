import { type Choice, dispatch, type Effect, type WordTable } from '@shamble/schema';
import { isSameAnswer } from '../../../kernel/engine.ts';
import { RuleLoopError } from '../../../kernel/errors.ts';
import { meets } from '../../model/amounts.ts';
import { type Module, refusal } from '../../model/module.ts';
import type { Answer, NoFields } from '../../model/protocol.ts';
import { type Scope, tell } from '../../model/story.ts';
import { holds } from '../conditions.ts';
import { Errand, type Task } from '../errand.ts';
import { survivorsOf } from '../selection/survivors.ts';
import { storyEffects } from './story.ts';
import { survivorEffects } from './survivors.ts';
import { SPECIAL } from './table.ts';
import { tokenEffects } from './tokens.ts';
import { zombieEffects } from './zombies.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** The effects of one rule, card or note, under its title. */
    'run-effects': { title: string; effects: readonly Effect[]; scope: Scope };
    'end-effects': NoFields;
    effect: { task: Task };
  }
  interface Events {
    'die-rolled': { die: number };
  }
}

/** Rules may set one another off this deep, which lets one count up or down by itself. */
export const DEEPEST_CHAIN = 200;

/** The last stretch of a chain of rules that ends where it began. */
export function loopIn(chain: readonly string[]): RuleLoopError {
  const start = chain.lastIndexOf(chain.at(-1) ?? '', -2);
  return new RuleLoopError(chain.slice(Math.max(0, start)));
}

const effects: WordTable<Effect, Errand, void> = {
  ...zombieEffects,
  ...survivorEffects,
  ...tokenEffects,
  ...storyEffects,
  choose({ by, options }, errand) {
    const { play, scope } = errand;
    const open = options.filter((option) => holds(play, option.if, scope));
    const [chooser] = by ? survivorsOf(play, by, scope) : [];
    const seat = chooser?.seat ?? play.table.firstSeat;
    const answerFor = (option: Choice): Answer => {
      const namesakes = open
        .slice(0, open.indexOf(option))
        .filter(({ label }) => label === option.label).length;
      return {
        kind: 'option',
        option: namesakes > 0 ? `${option.label} (${namesakes + 1})` : option.label,
      };
    };
    errand.withPick('chosen', open, answerFor, ([option]) => errand.goOn(option?.then ?? []), seat);
  },
  roll(lines, errand) {
    const { play } = errand;
    const die = play.chance.roll();
    play.emit({ kind: 'die-rolled', die, rule: SPECIAL });
    errand.goOn(lines.find((line) => meets(play, die, line))?.then ?? []);
  },
  check: (branches, errand) =>
    errand.goOn(
      holds(errand.play, branches.if, errand.scope) ? branches.then : (branches.else ?? []),
    ),
  'for-each-survivor': ({ who, then }, errand) =>
    errand.forEachSurvivor(who, ({ id, zone }) => errand.goOn(then, { survivor: id, zone })),
  'for-each-zone': ({ in: place, then }, errand) =>
    errand.forEachZone(place, (zone) => errand.goOn(then, { zone })),
};

export const effectRunner: Module = {
  frames: {
    'run-effects'({ title, effects: list, scope }, play) {
      const running = [...play.table.story.running, title];
      if (running.length > DEEPEST_CHAIN) throw loopIn(running);
      tell(play, { running });
      for (const effect of list)
        play.schedule({ kind: 'effect', task: { effect, scope, picks: [] } });
      play.schedule({ kind: 'end-effects' });
    },
    'end-effects': (_, play) => tell(play, { running: play.table.story.running.slice(0, -1) }),
    effect: ({ task }, play) => dispatch(effects, task.effect, new Errand(play, task)),
  },
  questions: {
    pick: {
      otherwise: refusal(SPECIAL, 'That is not among the choices that the rule offers.'),
      options: ({ choices }) => choices,
      resolve(answer, { task, choices }, play) {
        const picked = choices.findIndex((choice) => isSameAnswer(choice, answer));
        play.schedule({ kind: 'effect', task: { ...task, picks: [...task.picks, picked] } });
      },
    },
  },
};
