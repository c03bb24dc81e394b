import type { DiceEvent, DiceTypes, DiceWorld } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import type { Narrator, Panel } from '../narrator.ts';
import { type NameOf, playerAt } from '../player-names.ts';

const dice = (count: number): string => counted(count, 'die', 'dice');

const placeOf = (to: number | 'q-zone', name: NameOf): string =>
  to === 'q-zone' ? 'the Q-zone' : name(to);

function tell(event: DiceEvent, name: NameOf): string {
  if (event.kind === 'dealt') {
    const spare = event.qZone > 0 ? `, and the Q-zone with ${event.qZone}` : '';
    return `Each player starts with ${dice(event.each)}${spare}.`;
  }
  if (event.kind === 'few-dice') return 'The game is better with at least four dice each.';
  const player = name(event.player);
  switch (event.kind) {
    case 'turn-started':
      return `Round ${event.round}: ${player}'s turn.`;
    case 'rolled': {
      const faces = { Hungry: event.hungry, Wandering: event.wandering, Dead: event.dead };
      const shown = Object.entries(faces).filter(([, count]) => count > 0);
      return `${player} rolls ${shown.map(([face, count]) => `${count} ${face}`).join(', ')}.`;
    }
    case 'passed':
      return `${player} passes ${dice(event.dice)} to ${placeOf(event.to, name)}.`;
    case 'rolls-on':
      return `None is Hungry, so ${player} rolls on.`;
    case 'outbreak':
      return {
        'q-zone': `Outbreak! ${player} takes ${dice(event.dice)} from the Q-zone.`,
        graveyard: `Outbreak! A zombie rises from ${player}'s graveyard.`,
        nowhere: `Outbreak! But there is no zombie left to join ${player}'s mob.`,
      }[event.from];
    case 'cornered':
      return `Outbreak! With no die to take, ${player} is about to be eaten.`;
    case 'rescued':
      return `${name(event.by)} gives up a Dead Zombie to rescue ${player}.`;
    case 'eaten':
      return `${player} is zombie meat.`;
    case 'won':
      return `${player} has no zombies left, and wins.`;
    case 'escaped':
      return `${player} makes it to safety.`;
    case 'overrun':
      return `${player} runs out of time, and dies.`;
  }
}

function playerPanels({ players, winner }: DiceWorld, name: NameOf): Panel[] {
  return players.map(({ status, mob, graveyard, turnsLeft }, seat) => {
    const clock = turnsLeft === null ? [] : [`Turns left: ${turnsLeft}`];
    const lines = {
      running: [`Mob: ${mob}`, `Graveyard: ${graveyard}`, ...clock],
      safe: [seat === winner ? 'The winner' : 'Safe'],
      dead: ['Dead'],
    }[status];
    return { title: name(seat), lines };
  });
}

/** When Zombies Attack! in English. Seats without a name are "Player 1" and so on. */
export function diceNarrator(names: readonly string[] = []): Narrator<DiceTypes> {
  const name: NameOf = (seat) => playerAt(names, seat);
  return {
    event: (event) => tell(event, name),
    question(decision, view) {
      const player = name(decision.seat);
      if (decision.kind === 'rescue') return `${player}, will you rescue ${name(decision.victim)}?`;
      if (decision.kind === 'roll') return `${player}, roll your mob.`;
      return `${player}, you have ${dice(view.wandering)} to pass on.`;
    },
    option(answer) {
      switch (answer.kind) {
        case 'roll':
          return `Roll ${dice(answer.dice)}`;
        case 'pass':
          return `Pass ${answer.dice} to ${placeOf(answer.to, name)}`;
        case 'rescue':
          return 'Give up a Dead Zombie';
        case 'refuse':
          return 'Keep running';
      }
    },
    panels: (view) => [{ title: 'Q-zone', lines: [dice(view.qZone)] }, ...playerPanels(view, name)],
  };
}
