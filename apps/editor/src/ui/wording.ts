export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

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
  const spelt = key.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  return Object.hasOwn(LABELS, key) ? (LABELS[key] ?? spelt) : spelt;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
