import type { Answer } from '@shamble/engine';
import type { VNode } from 'preact';
import type { LiveGame } from '../game/live-game.ts';
import { groupsOf, isEnding, type Offer, SELDOM } from '../game/option-groups.ts';

interface OffersProps {
  readonly game: LiveGame;
  readonly offers: readonly Offer[];
  readonly onPick: (answer: Answer) => void;
}

const FOLDED_FROM = 8;

export function Offers({ game: { considered }, offers, onPick }: OffersProps): VNode {
  return (
    <div class="offers">
      {offers.map((offer) => {
        const { answer, label, price } = offer;
        const consider = (): unknown => (considered.value = answer);
        const leave = (): unknown => (considered.value = undefined);
        return (
          <button
            key={label}
            type="button"
            class="offer"
            data-shape={isEnding(offer) ? 'ending' : /^\d+$/.test(label) ? 'number' : undefined}
            // The second click of a double click would answer the next question.
            onClick={({ detail }) => detail < 2 && onPick(answer)}
            onPointerEnter={consider}
            onFocus={consider}
            onPointerLeave={leave}
            onBlur={leave}
          >
            <span>{label}</span> {price && <small>{price}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function Options({
  game,
  offers,
  isTurn,
  onPick,
}: OffersProps & { isTurn: boolean }): VNode {
  const groups = groupsOf(
    offers.filter((offer) => !isEnding(offer)),
    isTurn,
  );
  const isLong = offers.length > 3 * FOLDED_FROM;
  return (
    <>
      <Offers game={game} offers={offers.filter(isEnding)} onPick={onPick} />
      {groups.map(({ title, offers: alike }) => {
        const list = <Offers key={title} game={game} offers={alike} onPick={onPick} />;
        if (title === '') return list;
        return (
          <details
            key={title}
            open={title !== SELDOM && alike.length < FOLDED_FROM && (isTurn || !isLong)}
          >
            <summary>
              {title} <small>({alike.length})</small>
            </summary>
            {list}
          </details>
        );
      })}
    </>
  );
}
