import { type Form, optionsOf } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { Select } from '../ui/select.tsx';
import { blankOf } from './blank.ts';
import { type Field, suggestName, write } from './field.ts';

const SHAPES: Partial<Record<Form['type'], string>> = {
  text: 'One',
  number: 'A number',
  choice: 'A word',
  list: 'Several',
  map: 'In detail',
  record: 'By name',
};

function converted(value: unknown, target: Form): unknown {
  const candidates = [[value], Array.isArray(value) ? value[0] : undefined];
  const kept = candidates.find(
    (candidate) => candidate !== undefined && target.schema.safeParse(candidate).success,
  );
  return kept ?? blankOf(target, suggestName);
}

/** Switches a value between the shapes that it may take, such as one name or a list of them. */
export function ShapeMenu({ field, shape }: { field: Field; shape: Form }): VNode {
  const shapes = optionsOf(field.form);
  const pick = (index: string): void =>
    write(field.path, converted(field.value, shapes[Number(index)] ?? shape));
  return (
    <Select
      class="shape-menu"
      label={`How to give ${field.label}`}
      options={shapes.map(({ type }, index) => ({
        value: String(index),
        label: SHAPES[type] ?? type,
      }))}
      value={String(shapes.indexOf(shape))}
      onPick={pick}
    />
  );
}
