import type { HordeAnswer } from '@shamble/engine';
import { playerAt } from '@shamble/render';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Fold, Lines, Sheet } from '../kit/controls.tsx';
import { CardText } from './card.tsx';
import { briefLabel, type HordeScreen, reportsOn, type Subject } from './table.ts';

interface Props {
  table: HordeScreen;
  choose(answer: HordeAnswer): void;
  close(): void;
}

const PAD = 20;

export function Choices({
  table,
  answers,
  choose,
}: Omit<Props, 'close'> & { answers: readonly HordeAnswer[] }): ComponentChildren {
  return answers.map((answer) => {
    const label = table.narrator.option(answer, table.decision, table.view);
    return (
      <Button key={label} onClick={() => choose(answer)}>
        {label}
      </Button>
    );
  });
}

function About({ table, subject }: { table: HordeScreen; subject: Subject }): ComponentChildren {
  const { view, narrator } = table;
  if (subject.on === 'survivor') {
    const own = narrator.panels(view).slice(-view.survivors.length)[subject.seat];
    return <p>{own?.lines.join('. ')}.</p>;
  }
  return (['graveyard', 'exile'] as const).map(
    (pile) =>
      view[pile].length > 0 && (
        <Fold
          key={pile}
          title={`In ${pile === 'exile' ? 'exile' : 'the graveyard'}: ${view[pile].length}`}
        >
          <Lines lines={view[pile].toReversed()} />
        </Fold>
      ),
  );
}

/** All that can be reported of the Horde, a survivor or a permanent. */
export function Menu({
  table,
  subject,
  choose,
  close,
}: Props & { subject: Subject }): ComponentChildren {
  const reports = reportsOn(subject, table.options);
  const group = table.view.battlefield.find(
    ({ id }) => subject.on === 'permanent' && id === subject.id,
  );
  const title =
    subject.on === 'survivor' ? playerAt(table.names, subject.seat) : (group?.name ?? 'The Horde');
  const brief = reports.filter((answer) => briefLabel(answer, subject));
  const bandages = reports.filter(({ kind }) => kind === 'bandage');
  const weapons = reports.filter(({ kind }) => kind === 'blast' || kind === 'explosives');
  const moves = reports.filter(({ kind }) => kind === 'move-card');
  const usual = reports.filter(
    (answer) => ![...brief, ...bandages, ...weapons, ...moves].includes(answer),
  );
  const folds = [
    ['Explosives and Blast', weapons],
    ['Move a card', moves],
  ] as const;
  return (
    <Sheet title={title} onClose={close}>
      {group ? <CardText name={group.name} deck={table.deck} /> : <About {...{ table, subject }} />}
      <div class="columns">
        {brief.map((answer) => (
          <Button key={briefLabel(answer, subject)} onClick={() => choose(answer)}>
            {briefLabel(answer, subject)}
          </Button>
        ))}
        <Choices {...{ table, choose }} answers={[...usual, ...bandages]} />
      </div>
      {folds.map(
        ([name, answers]) =>
          answers.length > 0 && (
            <Fold key={name} title={name}>
              <Choices {...{ table, choose, answers }} />
            </Fold>
          ),
      )}
    </Sheet>
  );
}

/** The number or the card that completes a report. */
export function FollowUp({ table, choose, close }: Props): ComponentChildren {
  const [showsAll, setShowsAll] = useState(false);
  const { decision, view, options, narrator } = table;
  const amounts = options
    .filter((answer) => answer.kind === 'amount')
    .sort((a, b) => a.amount - b.amount);
  const others = options.filter(({ kind }) => kind !== 'amount' && kind !== 'cancel');
  return (
    <Sheet title={narrator.question(decision, view)} onClose={close}>
      <div class="columns pad">
        <Choices {...{ table, choose }} answers={showsAll ? amounts : amounts.slice(0, PAD)} />
      </div>
      {amounts.length > PAD && !showsAll && (
        <Button onClick={() => setShowsAll(true)}>Higher numbers</Button>
      )}
      <Choices {...{ table, choose }} answers={others} />
    </Sheet>
  );
}
