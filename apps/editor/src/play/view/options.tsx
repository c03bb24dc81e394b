import { signal } from '@preact/signals';
import type { Answer } from '@shamble/engine';
import type { VNode } from 'preact';
import { groupsOf, isEnding, type Offer } from '../game/option-groups.ts';

/** The option under the pointer or the focus, for the board to show where it is. */
export const considered = signal<Answer | undefined>(undefined);

interface OffersProps {
  readonly offers: readonly Offer[];
  readonly onPick: (answer: Answer) => void;
}

const FOLDED_FROM = 8;

export function Offers({ offers, onPick }: OffersProps): VNode {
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
            onClick={() => onPick(answer)}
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

export function Options({ offers, isTurn, onPick }: OffersProps & { isTurn: boolean }): VNode {
  const groups = groupsOf(
    offers.filter((offer) => !isEnding(offer)),
    isTurn,
  );
  const isLong = offers.length > 3 * FOLDED_FROM;
  return (
    <>
      <Offers offers={offers.filter(isEnding)} onPick={onPick} />
      {groups.map(({ title, offers: alike }) => {
        const list = <Offers key={title} offers={alike} onPick={onPick} />;
        if (title === '') return list;
        return (
          <details key={title} open={alike.length < FOLDED_FROM && (isTurn || !isLong)}>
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
