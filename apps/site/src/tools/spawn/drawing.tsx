import { dangerLevels } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { Button, Fold, Lines, Segments } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { Bar } from '../kit/mount.tsx';
import type { Edition } from './data.ts';
import { afterDraw, cardName, cardOf, reshuffled, zombieOf } from './deck.ts';
import { lineText, ordersFor } from './orders.ts';
import type { Deck, Draw, SpawnTable } from './saved.ts';

interface Props {
  table: SpawnTable;
  deck: Deck;
  edition: Edition;
  onChange(deck: Deck | undefined): void;
}

const LEVELS = { blue: 'Blue', yellow: 'Yellow', orange: 'Orange', red: 'Red' };
const RECENT = 3;

function Card({ draw, edition }: { draw: Draw; edition: Edition }): ComponentChildren {
  const { headline, notes } = ordersFor(edition, draw);
  return (
    <div class="panel stack spawn-card" data-option={draw.level}>
      <small>
        {cardName(edition, draw.card)}, at {LEVELS[draw.level]}
      </small>
      <h2 class="figure">{headline}</h2>
      <Lines lines={notes} />
      <div class="columns printed" aria-hidden="true">
        {dangerLevels.map((level) => (
          <small key={level} data-option={level}>
            {lineText(edition, cardOf(edition, draw.card), level)}
          </small>
        ))}
      </div>
    </div>
  );
}

export function Drawing({ table, deck, edition, onChange }: Props): ComponentChildren {
  const [latest, ...earlier] = deck.drawn;
  const history = earlier.map(
    (draw) => `${cardName(edition, draw.card)}: ${ordersFor(edition, draw).headline}`,
  );
  return (
    <div class="screen">
      <div aria-live="polite">
        {latest ? (
          <Card key={`${deck.shuffles} ${deck.pile.length}`} draw={latest} edition={edition} />
        ) : (
          <p class="panel">
            The deck is shuffled. Set the highest Danger Level in the team, and draw a card for each
            Spawn Zone.
          </p>
        )}
      </div>
      {deck.abominations.map((id) => (
        <div key={id} class="row">
          <span>
            <strong>{zombieOf(edition, id).name}</strong> is on the board.
          </span>
          <Button
            onClick={() => onChange({ ...deck, abominations: toggled(deck.abominations, id) })}
          >
            Killed
          </Button>
        </div>
      ))}
      <Lines lines={history.slice(0, RECENT)} />
      <Fold title={`${deck.pile.length} in the deck, ${deck.drawn.length} discarded`}>
        <div class="columns">
          <Button onClick={() => onChange(reshuffled(deck, table.seed))}>Reshuffle</Button>
          <Button onClick={() => onChange(undefined)}>New game</Button>
        </div>
        <Lines lines={history.slice(RECENT)} />
      </Fold>
      <Bar>
        <Segments
          label="Danger Level"
          value={deck.level}
          options={dangerLevels.map((level) => [level, LEVELS[level]] as const)}
          onChange={(level) => onChange({ ...deck, level })}
        />
        <Button primary onClick={() => onChange(afterDraw(deck, edition, table))}>
          {deck.pile.length > 0 ? 'Draw a card' : 'Reshuffle and draw'}
        </Button>
      </Bar>
    </div>
  );
}
