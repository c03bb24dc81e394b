import { useSignal } from '@preact/signals';
import type { CardFace } from '@shamble/render';
import { counted } from '@shamble/schema/internal';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../ui/buttons.tsx';
import { Dialog, openDialog } from '../ui/dialog.tsx';
import { labelFor } from '../ui/wording.ts';
import { CardPicture } from './card-picture.tsx';
import { cardsIn, draw, pilesOf, typesOf } from './statistics.ts';

const HAND = 6;

function SampleDraw({ cards }: { cards: readonly CardFace[] }): VNode {
  const hand = useSignal(draw(cards, HAND, Math.random));
  return (
    <Dialog title="A sample draw">
      <ol class="card-grid" aria-label="Cards drawn">
        {hand.value.map((face, index) => (
          <li key={index} aria-label={face.name}>
            <CardPicture face={face} />
          </li>
        ))}
      </ol>
      <Button
        icon={Shuffle}
        onClick={() => {
          hand.value = draw(cards, HAND, Math.random);
        }}
      >
        Shuffle and draw again
      </Button>
    </Dialog>
  );
}

export function DeckSummary({ faces }: { faces: readonly CardFace[] }): VNode {
  return (
    <>
      {pilesOf(faces).map(({ label, copies }) => {
        const cards = cardsIn(faces, label);
        return (
          <section key={label} aria-label={`${labelFor(label)} pile`}>
            <header class="panel-head">
              <h2>
                {labelFor(label)}: {counted(copies, 'card')}
              </h2>
              <Button icon={Shuffle} onClick={() => openDialog(<SampleDraw cards={cards} />)}>
                Draw
              </Button>
            </header>
            <ul class="shares">
              {typesOf(cards).map((share) => (
                <li key={share.label} style={{ '--share': `${(100 * share.copies) / copies}%` }}>
                  <span>{share.label}</span> <b>{share.copies}</b>{' '}
                  <small>{Math.round((100 * share.copies) / copies)}%</small>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}
