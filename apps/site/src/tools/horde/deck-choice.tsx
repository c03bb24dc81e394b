import { copiesByPile, type HordeDeck, type Library, MAIN_PILE } from '@shamble/schema';
import { counted, messageOf, sum } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Lines, Select, Sheet, StandIn } from '../kit/controls.tsx';
import { FileButton } from '../kit/files.tsx';
import type { DeckReading } from './read-deck.ts';

interface Props {
  deck: HordeDeck;
  /** The site's own. */
  decks: readonly HordeDeck[];
  isOwn: boolean;
  library: Library;
  onChange(deck: HordeDeck | undefined): void;
}

function sizeOf({ cards }: HordeDeck): number {
  const inLibrary = cards
    .flatMap(({ count }) => copiesByPile(count))
    .filter(([pile]) => pile === MAIN_PILE);
  return sum(inLibrary.map(([, copies]) => copies));
}

export function DeckChoice({ deck, decks, isOwn, library, onChange }: Props): ComponentChildren {
  const [isOpen, setOpen] = useState(false);
  const [list, setList] = useState('');
  const [reading, setReading] = useState<DeckReading>();
  const [file, setFile] = useState<File>();

  const take = async (source: string | File, encoding?: string): Promise<void> => {
    setFile(typeof source === 'string' ? undefined : source);
    try {
      // The readers outweigh the rest of the page, and most games need none of them.
      const { readDeck } = await import('./read-deck.ts');
      const result =
        typeof source === 'string'
          ? readDeck(source, library)
          : readDeck(new Uint8Array(await source.arrayBuffer()), library, source.name, encoding);
      setReading(result);
      setOpen(!result.deck);
      if (result.deck) onChange(result.deck);
    } catch (error) {
      setReading({ remarks: [messageOf(error)] });
    }
  };

  return (
    <div class="panel stack">
      <h2>
        {deck.title} <small>{counted(sizeOf(deck), 'card')}</small>
      </h2>
      <StandIn of={deck.provenance} />
      {isOwn && reading?.deck && reading.remarks.length > 0 && (
        <Fold title={`${counted(reading.remarks.length, 'note')} on your list`}>
          <Lines lines={reading.remarks} />
        </Fold>
      )}
      {decks.length > 1 && (
        <Select
          label="Hordes of this site"
          value=""
          options={[
            { id: '', name: 'Choose…' },
            ...decks.map(({ title }, place) => ({ id: String(place), name: title })),
          ]}
          onChange={(place) => {
            setReading(undefined);
            onChange(decks[Number(place)]);
          }}
        />
      )}
      <Button onClick={() => setOpen(true)}>
        {isOwn ? 'Import another deck' : 'Use my own deck'}
      </Button>
      {isOwn && <Button onClick={() => onChange(undefined)}>Use the set-up's deck</Button>}
      {isOpen && (
        <Sheet title="Your own Horde" onClose={() => setOpen(false)}>
          {reading && !reading.deck && (
            <p class="warning" role="alert">
              {reading.remarks.join('\n')}
            </p>
          )}
          {file && reading?.encodings && (
            <Select
              label="The file's letters are"
              value=""
              options={[
                { id: '', name: 'Choose…' },
                ...Object.entries(reading.encodings).map(([id, name]) => ({ id, name })),
              ]}
              onChange={(encoding) => take(file, encoding)}
            />
          )}
          <label class="field">
            <span>Deck list: Arena, MTGO, Cockatrice, CSV or Shamble's YAML</span>
            <textarea
              rows={7}
              placeholder={'55 Zombie\n5 Zombie Giant\n1 Army of the Damned'}
              value={list}
              onInput={(event) => setList(event.currentTarget.value)}
            />
          </label>
          <div class="columns">
            <FileButton label="Open a file" onFile={take} />
            <Button primary disabled={!list.trim()} onClick={() => take(list)}>
              Use this list
            </Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
