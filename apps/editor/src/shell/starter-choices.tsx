import { useSignal } from '@preact/signals';
import { type Edition, editions, idFor, type Naming } from '@shamble/packs/templates';
import type { ComponentChildren, VNode } from 'preact';
import { library } from '../draft/library.ts';
import { Choice } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { type Starter, starters } from './starters.ts';

interface Props {
  /** The one that is chosen at first. */
  readonly edition?: Edition | undefined;
  readonly onPick: (starter: Starter, naming: Naming, edition: Edition) => unknown;
  /** More choices. `naming` gives the typed title, or else the one that it is given. */
  readonly children: (naming: (fallback: string) => Naming, edition: Edition) => ComponentChildren;
}

const EDITIONS = editions.map((value) => ({
  value,
  label: library.get(value)?.manifest.title ?? value,
}));

/** A title, an edition, and the templates to start from. */
export function StarterChoices({ edition: first = editions[0], onPick, children }: Props): VNode {
  const [typed, edition] = [useSignal(''), useSignal(first)];
  const naming = (fallback: string): Naming => {
    const title = typed.value.trim() || fallback;
    return { title, id: idFor(title) ?? 'untitled' };
  };
  return (
    <>
      <div class="row">
        <input
          type="text"
          class="grow"
          aria-label="Title"
          placeholder="Its title (you can change it later)"
          value={typed}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <Select
          label="Edition"
          options={EDITIONS}
          value={edition.value}
          onPick={(picked) => (edition.value = editions.find((own) => own === picked) ?? first)}
        />
      </div>
      <div class="choices">
        {starters.map((starter) => (
          <Choice
            key={starter.title}
            title={starter.title}
            detail={starter.detail}
            onClick={() => onPick(starter, naming(starter.name), edition.value)}
          />
        ))}
        {children(naming, edition.value)}
      </div>
    </>
  );
}
