import { choicesOf, type Form, optionsOf } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { renameAt } from '../document/editing.ts';
import { type Option, Select } from '../ui/select.tsx';
import { labelFor } from '../ui/wording.ts';
import { type Field, write } from './field.ts';
import { namesFor } from './names.ts';

const LONG_TEXTS: readonly unknown[] = [
  'text',
  'story',
  'description',
  'flavor',
  'note',
  'rulings',
];

interface InputProps {
  readonly field: Field;
  readonly id: string;
}

function typedValue({ form }: Field, text: string): unknown {
  const takesNumbers = optionsOf(form).some(({ type }) => type === 'number');
  return takesNumbers && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** The file changes when the author leaves the box, so half a word is never a problem. */
function TextInput({ field, id }: InputProps): VNode {
  const { form, path, value, optional } = field;
  const written = value === undefined || value === null ? '' : String(value).trim();
  const [text, setText] = useState(written);
  useLayoutEffect(() => setText(written), [written]);
  const commit = (typed: string): void => {
    setText(written);
    if (typed === written) return;
    if (typed === '') optional && write(path, undefined);
    else if (form.notes.declares && !form.notes.tag && written) renameAt(path, typed);
    else write(path, typedValue(field, typed));
  };
  type Changed = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const props = {
    id,
    value: text,
    onInput: ({ currentTarget }: Changed) => setText(currentTarget.value),
    onChange: ({ currentTarget }: Changed) => commit(currentTarget.value.trim()),
  };
  if (form.type === 'number')
    return (
      <input
        type="number"
        placeholder={String(form.schema.safeParse(undefined).data ?? '')}
        min={form.min ?? undefined}
        max={form.max ?? undefined}
        {...props}
      />
    );
  const key = path.findLast((step) => typeof step === 'string');
  return LONG_TEXTS.includes(key) ? (
    <textarea rows={2} {...props} />
  ) : (
    <input type="text" {...props} />
  );
}

function choicesFor(form: Form): Option[] | undefined {
  if (form.notes.refers) return namesFor(form.notes);
  if (form.type !== 'choice') return undefined;
  return form.values.map((value) => ({ value: String(value), label: labelFor(String(value)) }));
}

export function ScalarInput({ field, id }: InputProps): VNode {
  const { form, path, value, optional } = field;
  if (form.type === 'boolean') {
    const byDefault: unknown = form.schema.safeParse(undefined).data ?? false;
    const toggle = (checked: boolean): void =>
      write(path, optional && checked === byDefault ? undefined : checked);
    return (
      <input
        id={id}
        type="checkbox"
        checked={(value ?? byDefault) === true}
        onChange={({ currentTarget }) => toggle(currentTarget.checked)}
      />
    );
  }
  const choices = choicesFor(form);
  if (!choices) return <TextInput field={field} id={id} />;
  const byDefault = form.schema.safeParse(undefined).data;
  const none = {
    value: '',
    label: typeof byDefault === 'string' ? `${labelFor(byDefault)} (default)` : '—',
  };
  const pick = (picked: string): void =>
    write(
      path,
      choicesOf(form).find((choice) => String(choice) === picked) ?? (picked || undefined),
    );
  return (
    <Select
      id={id}
      options={optional ? [none, ...choices] : choices}
      value={String(value ?? '')}
      onPick={pick}
    />
  );
}
