import { capitalise } from '@shamble/schema/internal';

const LABELS: Readonly<Record<string, string>> = {
  at: 'Where',
  color: 'Colour',
  flavor: 'Flavour',
  armor: 'Armour',
  xp: 'Experience',
  id: 'Id',
  min: 'Least',
  max: 'Most',
  uses: 'Packs in use',
};

/** A key of the format as a form's label: `starts-after` gives `Starts after`. */
export function labelFor(key: string): string {
  const spelt = capitalise(key.replaceAll('-', ' '));
  return Object.hasOwn(LABELS, key) ? (LABELS[key] ?? spelt) : spelt;
}

const ITEM_LABELS: ReadonlyMap<string, string> = new Map([
  ['abilities', 'Ability'],
  ['grid', 'Row'],
  ['uses', 'Pack'],
  ['gives', 'Card'],
]);

/** What one item of a list is called: `chapters` gives `Chapter`. */
export function itemLabelFor(key: string): string {
  return ITEM_LABELS.get(key) ?? labelFor(key).replace(/(?<=[^s])s$/, '');
}
