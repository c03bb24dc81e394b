import type { HordeAnswer } from '@shamble/engine';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Stepper } from '../kit/controls.tsx';
import { CardText } from './card.tsx';
import { Choices } from './sheets.tsx';
import type { HordeScreen } from './table.ts';

interface Props {
  table: HordeScreen;
  choose(answer: HordeAnswer): void;
}

function Identify({ table, choose }: Props): ComponentChildren {
  const [power, setPower] = useState(2);
  const [toughness, setToughness] = useState(2);
  const creatures = table.options.filter((answer) => answer.kind === 'creature');
  const max = Math.max(...creatures.map((creature) => creature.power));
  return (
    <>
      <Stepper label="Power" value={power} max={max} onChange={setPower} />
      <Stepper label="Toughness" value={toughness} min={1} max={max} onChange={setToughness} />
      <Choices {...{ table, choose }} answers={[{ kind: 'creature', power, toughness }]} />
      <div class="columns">
        <Choices
          {...{ table, choose }}
          answers={table.options.filter(({ kind }) => kind !== 'creature')}
        />
      </div>
      <small>You are asked once for each name.</small>
    </>
  );
}

/** What the game is waiting for. */
export function Prompt({ table, choose }: Props): ComponentChildren {
  const { decision, view, options, narrator, deck } = table;
  if (decision.kind === 'by-hand') {
    return (
      <div class="panel stack by-hand">
        <h2>
          <span class="tag">By hand</span> {decision.card}
        </h2>
        <p>{decision.text ?? 'Its text is on your card.'}</p>
        <small>
          Resolve it yourselves. Tap a survivor, a permanent or the Horde to report what it does.
        </small>
      </div>
    );
  }
  const spells = decision.kind === 'respond' ? [...new Set(view.spells)] : [];
  return (
    <div class="stack">
      <p class="question">{narrator.question(decision, view)}</p>
      {decision.kind === 'turn' && (
        <small>Tap the Horde, a survivor or a permanent to report on it.</small>
      )}
      {spells.map((name) => (
        <div key={name} class="panel row">
          <div>
            <h2>{name}</h2>
            <CardText {...{ name, deck }} />
          </div>
          <Button onClick={() => choose({ kind: 'counter', card: name })}>
            Counter<span class="sr-only"> {name}</span>
          </Button>
        </div>
      ))}
      {decision.kind === 'identify' && <Identify key={decision.card} {...{ table, choose }} />}
      {decision.kind === 'target' && <Choices {...{ table, choose }} answers={options.slice(1)} />}
    </div>
  );
}
