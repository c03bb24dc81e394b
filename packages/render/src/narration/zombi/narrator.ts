import { ZombiScene, type ZombiTypes } from '@shamble/engine';
import { type Catalog, decksInPlay, type ZombiSetup, zombiCardsOf } from '@shamble/schema';
import { capitalise, counted } from '@shamble/schema/internal';
import { sentence } from '../../sentences/english.ts';
import type { Narrator } from '../narrator.ts';
import { eventText } from './events.ts';
import { type Cards, cardName, offerText, playerName } from './names.ts';
import { panelsOf } from './panels.ts';

type Decision = ZombiTypes['decision'];

const PASSES: Partial<Record<Decision['kind'], string>> = {
  search: 'End your Search phase',
  act: 'End your segment',
  'ally-attack': 'No Ally attacks',
  offer: 'Make no offer',
  consent: 'Refuse',
  resources: 'Go on to the Attack phase',
  'zombie-attack': 'End the turn',
  combat: 'Play nothing',
};

function questionText(cards: Cards, decision: Decision, view: ZombiTypes['view']): string {
  const name = (ref = ''): string => cardName(cards, ref);
  switch (decision.kind) {
    case 'search':
      return 'which Search card do you play?';
    case 'act':
      return `what do you do? You have ${counted(view.actions, 'action')} left.`;
    case 'ally-attack':
      return 'does one of your Allies attack too?';
    case 'offer':
      return `what trade do you offer ${playerName(decision.partner)}?`;
    case 'consent':
      return `${playerName(decision.proposer)} offers ${offerText(cards, decision.offer)}. Do you accept?`;
    case 'make-room':
      return `${name(decision.holder)} holds too much. What goes?`;
    case 'draw':
      return `you have ${counted(decision.piles.length, 'card')} still to draw. Do you play your Action first?`;
    case 'resources':
      return 'which card do you play?';
    case 'zombie-attack':
      return 'which zombie attacks whom?';
    case 'combat':
      return `${name(view.attack?.by)} attacks ${name(view.attack?.target)}. Do you play a Combat Action?`;
    case 'choose':
      return `whom do you choose for ${name(decision.source.card)}?`;
    case 'discard':
      return 'which card do you discard?';
  }
}

function optionText(cards: Cards, answer: ZombiTypes['answer'], decision: Decision): string {
  const name = (ref: string): string => cardName(cards, ref);
  switch (answer.kind) {
    case 'play':
      return `Play ${name(answer.card)}${answer.on ? ` on ${name(answer.on)}` : ''}`;
    case 'load':
      return `Load ${name(answer.weapon)} with ${name(answer.ammo)}`;
    case 'use':
      return `Use ${name(answer.card)}${answer.power ? ` (rule ${answer.power})` : ''}`;
    case 'attack': {
      const who = decision.kind === 'act' ? 'Attack' : `${name(answer.by)} attacks`;
      const bare = decision.kind === 'zombie-attack' ? '' : ' unarmed';
      return `${who} ${name(answer.target)}${answer.weapon ? ` with ${name(answer.weapon)}` : bare}`;
    }
    case 'work':
      return `Work on ${name(answer.goal)}`;
    case 'trade':
      return `Trade with ${playerName(answer.with)}`;
    case 'offer':
      return `Offer ${offerText(cards, answer)}`;
    case 'accept':
      return 'Accept';
    case 'draw':
      return `Draw ${counted(answer.cards, 'card')}`;
    case 'drop':
    case 'discard':
      return `Discard ${name(answer.card)}`;
    case 'choose':
      return name(answer.target);
    case 'pass':
      return PASSES[decision.kind] ?? 'Pass';
  }
}

export function zombiNarrator(setup: ZombiSetup, catalog: Catalog): Narrator<ZombiTypes> {
  const cards = zombiCardsOf(decksInPlay(catalog, 'zombi', setup.decks));
  return {
    event(event) {
      const text = eventText(cards, event);
      return text && sentence(text);
    },
    question: (decision, view) =>
      `${capitalise(playerName(decision.seat))}, ${questionText(cards, decision, view)}`,
    option: (answer, decision) => optionText(cards, answer, decision),
    panels: (view) => panelsOf(new ZombiScene({ setup, cards }, view), view),
  };
}
