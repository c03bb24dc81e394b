import { hordeCardText } from '@shamble/render';
import type { HordeDeck } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { StandIn } from '../kit/controls.tsx';

/** What the deck knows of a card, which may be only its name. */
export function CardText({ name, deck }: { name: string; deck: HordeDeck }): ComponentChildren {
  const card = deck.cards.find((each) => each.name === name);
  if (!card) return null;
  const size = card.power === undefined ? '' : `${card.power}/${card.toughness ?? '?'}`;
  return (
    <div>
      <small>{[card.type, size].filter(Boolean).join(', ')}</small>{' '}
      <StandIn brief of={card.provenance ?? deck.provenance} />
      {hordeCardText(card).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
