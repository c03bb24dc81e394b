import { type Form, optionsOf } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { Select } from '../ui/select.tsx';
import { converted } from './blank.ts';
import { type Field, write } from './field.ts';
import { namerFor } from './names.ts';

const SHAPES: Partial<Record<Form['type'], string>> = {
  text: 'One',
  number: 'A number',
  choice: 'A word',
  list: 'Several',
  map: 'In detail',
  record: 'By name',
};

/** Switches a value between the shapes that it may take, such as one name or a list of them. */
export function ShapeMenu({ field, shape }: { field: Field; shape: Form }): VNode {
  const shapes = optionsOf(field.form);
  const pick = (index: string): void =>
    write(
      field,
      converted(field.value, shape, shapes[Number(index)] ?? shape, namerFor(field.file)),
    );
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
