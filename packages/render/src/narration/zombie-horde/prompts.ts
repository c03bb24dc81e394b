import type { HordeAnswer, HordeDecision, HordeView } from '@shamble/engine';
import { withRepeatsFolded } from '../../sentences/english.ts';
import type { NameOf } from '../player-names.ts';
import { permanentLabel } from './panels.ts';
import { zones } from './wording.ts';

/** The number tells apart the rare permanents that differ in a way that no label shows. */
function permanent({ battlefield }: HordeView, id: number): string {
  const labels = battlefield.map(permanentLabel);
  const label = labels[battlefield.findIndex((group) => group.id === id)] ?? 'permanent';
  return labels.indexOf(label) === labels.lastIndexOf(label) ? label : `${label} #${id}`;
}

const endings: Partial<Record<HordeDecision['kind'], string>> = {
  turn: 'End the turn',
  respond: 'Let the spells resolve',
  'by-hand': 'It is resolved',
};

export function label(
  answer: HordeAnswer,
  decision: HordeDecision,
  view: HordeView,
  name: NameOf,
): string {
  switch (answer.kind) {
    case 'done':
      return (
        endings[decision.kind] ?? (view.incoming > 0 ? `Take ${view.incoming} damage` : 'Go on')
      );
    case 'cancel':
      return 'Cancel';
    case 'random':
      return 'Pick at random';
    case 'amount':
      return String(answer.amount);
    case 'card':
      return answer.card;
    case 'target':
      return `All agree on ${name(answer.player)}`;
    case 'spell':
      return 'A sorcery or instant';
    case 'permanent':
      return 'A permanent, but no creature';
    case 'creature':
      return `Creature ${answer.power}/${answer.toughness}`;
    case 'damage-horde':
      return 'Damage the Horde';
    case 'mill':
      return 'Mill the Horde';
    case 'counter':
      return `Counter ${answer.card}`;
    case 'block':
      return `Block ${permanent(view, answer.id)}`;
    case 'destroy':
      return `Destroy ${permanent(view, answer.id)}`;
    case 'damage':
      return `Damage ${permanent(view, answer.id)}`;
    case 'tap':
      return `Tap ${permanent(view, answer.id)}`;
    case 'untap':
      return `Untap ${permanent(view, answer.id)}`;
    case 'set-power':
      return `Set the power of ${permanent(view, answer.id)}`;
    case 'set-toughness':
      return `Set the toughness of ${permanent(view, answer.id)}`;
    case 'move':
      return `Send ${permanent(view, answer.id)} to ${zones[answer.to]}`;
    case 'destroy-all':
      return "Destroy all the Horde's creatures";
    case 'sacrifice':
      return 'The Horde sacrifices a creature';
    case 'move-card':
      return `Move ${answer.from === 'library' ? 'the top' : 'a'} card from ${zones[answer.from]} to ${zones[answer.to]}`;
    case 'create':
      return `Create tokens: ${answer.card}`;
    case 'attack-player':
      return `Attack ${name(answer.player)}`;
    case 'lose-life':
      return `${name(answer.player)} loses life`;
    case 'gain-life':
      return `${name(answer.player)} gains life`;
    case 'eliminate':
      return `${name(answer.player)} loses the game`;
    case 'extra-turn':
      return 'Take an extra turn';
    case 'bandage':
      return `${name(answer.by)}: Bandage on ${name(answer.player)}`;
    case 'blast':
      return `${name(answer.by)}: Blast on ${permanent(view, answer.id)}`;
    case 'explosives': {
      const target =
        answer.id === undefined ? "a survivor's permanent" : permanent(view, answer.id);
      return `${name(answer.by)}: Explosives on ${target}`;
    }
  }
}

function reminder({ battlefield }: HordeView): string {
  const names = new Set(battlefield.filter(({ isByHand }) => isByHand).map(({ name }) => name));
  return names.size === 0 ? '' : ` Mind the text of ${[...names].join(', ')}.`;
}

export function question(decision: HordeDecision, view: HordeView, name: NameOf): string {
  switch (decision.kind) {
    case 'turn':
      return `${name(decision.seat)}, play your turn and report what happens.${reminder(view)}`;
    case 'respond': {
      const spells = withRepeatsFolded(view.spells).join(', ') || 'nothing more';
      return `The Horde is casting ${spells}. Does anyone respond?${reminder(view)}`;
    }
    case 'defend':
      return view.defender === null
        ? `The Horde has no attackers. Does anyone act?${reminder(view)}`
        : `${name(view.defender)} faces ${view.incoming} damage. Any blocks or tricks?${reminder(view)}`;
    case 'by-hand':
      return `Resolve ${decision.card} yourselves, and report what it does. ${decision.text ?? 'Its text is on the card.'}`;
    case 'identify':
      return `What kind of card is ${decision.card}?`;
    case 'target':
      return `${decision.tied.map(name).join(' and ')} are tied for the least life. Who is attacked?`;
    case 'amount':
      return `${label(decision.report, decision, view, name)}: what is the number?`;
    case 'card':
      return `Which card goes from ${zones[decision.report.from]} to ${zones[decision.report.to]}?`;
  }
}
