import { type Pack, withPacks } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Segments, StandIn, Stepper, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { freshSeed } from '../kit/seed.ts';
import { type Box, editionOf } from './data.ts';
import { abominationDeckOf, newDeck, pickCards } from './deck.ts';
import { Drawing } from './drawing.tsx';
import type { SpawnTable } from './saved.ts';

function contentsText({ cards }: Box): string {
  const numbers = cards.flatMap(({ number }) => number ?? []);
  return numbers.length === cards.length
    ? `Cards ${Math.min(...numbers)} to ${Math.max(...numbers)}`
    : counted(cards.length, 'kind of card', 'kinds of card');
}

export function SpawnTool({
  value,
  data: packs,
  set,
  amend,
}: ToolProps<SpawnTable, Pack[]>): ComponentChildren {
  const library = useMemo(() => withPacks(new Map(), packs), [packs]);
  const edition = useMemo(() => editionOf(library, value), [library, value.edition, value.boxes]);
  if (value.deck)
    return (
      <Drawing
        table={value}
        deck={value.deck}
        edition={edition}
        onChange={(deck) => set({ ...value, deck })}
      />
    );

  const { picked, problem } = pickCards(edition, value.ranges);
  // The core box is in play while no other is chosen.
  const chosen = [...new Set([...value.boxes, ...edition.inPlay.map(({ id }) => id)])];
  const abominations = abominationDeckOf(edition).length;
  const start = (): void => {
    const seed = freshSeed();
    set({ ...value, seed, deck: newDeck(picked, seed) });
  };
  return (
    <div class="screen">
      <Segments
        label="Edition"
        value={value.edition}
        options={[
          ['first', 'First edition'],
          ['second', 'Second edition'],
        ]}
        onChange={(next) => set({ ...value, edition: next, ranges: '' })}
      />
      {edition.boxes.length > 1 &&
        edition.boxes.map((box) => (
          <Toggle
            key={box.id}
            label={box.name}
            hint={
              <>
                {contentsText(box)} <StandIn brief of={box.deck.provenance} />
              </>
            }
            value={edition.inPlay.includes(box)}
            onChange={() => set({ ...value, boxes: toggled(chosen, box.id) })}
          />
        ))}
      <label class="field">
        <span>Only these cards, if the mission says so</span>
        <input
          placeholder="All, or such as 1-18, 37-40"
          value={value.ranges}
          onInput={(event) => amend({ ...value, ranges: event.currentTarget.value })}
        />
      </label>
      <div aria-live="polite">{problem && <p class="warning">{problem}</p>}</div>
      {abominations > 0 && (
        <>
          <Stepper
            label="Abominations at once"
            value={value.mostAbominations}
            min={1}
            max={abominations}
            onChange={(most) => set({ ...value, mostAbominations: most })}
          />
          <small>More than one is Abomination Fest.</small>
        </>
      )}
      <Bar>
        <Button primary disabled={picked.length === 0} onClick={start}>
          Shuffle {counted(picked.length, 'card')}
        </Button>
      </Bar>
    </div>
  );
}
