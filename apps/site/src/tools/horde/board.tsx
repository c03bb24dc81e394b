import type { HordeAnswer, HordeView } from '@shamble/engine';
import { hordeMarks, playerAt } from '@shamble/render';
import type { ComponentChildren } from 'preact';
import { Button } from '../kit/controls.tsx';
import type { Subject } from './table.ts';

interface Props {
  view: HordeView;
  options: readonly HordeAnswer[];
  open(subject: Subject): void;
}

export function Survivors({
  view,
  names,
  open,
}: Omit<Props, 'options'> & { names: readonly string[] }): ComponentChildren {
  const inFocus = view.phase === 'horde' ? view.defender : view.active;
  const columns = view.survivors.length <= 4 ? view.survivors.length : 3;
  return (
    <div class="columns survivors" style={{ '--columns': columns }}>
      {view.survivors.map(({ life, isAlive, role }, seat) => (
        <button
          key={seat}
          type="button"
          class={seat === inFocus ? 'current' : undefined}
          disabled={!isAlive}
          onClick={() => open({ on: 'survivor', seat })}
        >
          {playerAt(names, seat)} <span class="figure">{isAlive ? life : 'Dead'}</span>
          {role && (role === 'lich' ? 'Lich' : 'Human')}
        </button>
      ))}
    </div>
  );
}

export function Battlefield({
  view,
  options,
  open,
  report,
}: Props & { report(answer: HordeAnswer): void }): ComponentChildren {
  return view.battlefield.map((group) => {
    const { id, name, count, isCreature, power, toughness } = group;
    const usual = options.find(
      (answer) => (answer.kind === 'block' || answer.kind === 'destroy') && answer.id === id,
    );
    return (
      <div key={id} class="row permanent" data-combat={group.combat}>
        <Button onClick={() => open({ on: 'permanent', id })}>
          {count > 1 && `${count} × `}
          {name} {isCreature && `${power}/${toughness}`} <small>{hordeMarks(group)}</small>{' '}
          {group.isByHand && <span class="tag">By hand</span>}
        </Button>
        {usual && (
          <Button onClick={() => report(usual)}>
            {usual.kind === 'block' ? 'Block' : 'Destroy'}
            <span class="sr-only"> {name}</span>
          </Button>
        )}
      </div>
    );
  });
}
