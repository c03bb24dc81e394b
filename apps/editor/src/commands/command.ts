import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';

/** Something that the author can ask for. Buttons, shortcuts and the palette all read these. */
export interface Command {
  /** A view's command takes the place of the draft's with the same label. */
  readonly label: string;
  readonly icon?: LucideIcon | undefined;
  /** Such as `Ctrl+Shift+Z` or `R`. Ctrl stands for the Command key too. */
  readonly keys?: readonly string[] | undefined;
  /** Where its keys work. By default, wherever nothing is being typed. */
  readonly scope?: 'everywhere' | 'board' | undefined;
  /** More words by which the palette finds it. */
  readonly words?: string | undefined;
  /** By default, it is. */
  readonly isAvailable?: (() => boolean) | undefined;
  readonly run: () => unknown;
}

export const isAvailable = (command: Command): boolean => command.isAvailable?.() ?? true;

type Source = () => readonly Command[];

/** Those of the views on the screen. */
const sources = signal<readonly { readonly rank: number; readonly list: Source }[]>([]);

export const commands: ReadonlySignal<readonly Command[]> = computed(() => {
  const all = sources.value.toSorted((a, b) => a.rank - b.rank).flatMap(({ list }) => list());
  return [...new Map(all.map((command) => [command.label, command])).values()];
});

/** Offers commands for as long as a component is shown. `of` is what they act on. */
export function useCommands<Of>(of: Of, list: (of: Of) => readonly Command[], rank = 1): void {
  useLayoutEffect(() => {
    const source = { rank, list: () => list(of) };
    sources.value = [...sources.peek(), source];
    return () => {
      sources.value = sources.peek().filter((other) => other !== source);
    };
  }, [of]);
}

export function isTypedInto(target: EventTarget | null): boolean {
  const boxes = 'input:is([type=text], [type=number], [type=search]), textarea, .monaco-editor';
  return target instanceof Element && target.closest(boxes) !== null;
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key press as `Command.keys` spells it. */
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}

export function runShortcut(event: KeyboardEvent): void {
  // Autofill sends key events without a key.
  if (event.defaultPrevented || !event.key) return;
  const { target } = event;
  const isIn = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const reaches = ({ scope }: Command): boolean =>
    scope === 'board'
      ? isIn('.viewport') && !isIn('dialog')
      : scope === 'everywhere' || !(isTypedInto(target) || document.querySelector('dialog[open]'));
  const command = commands.value.find((own) => own.keys?.includes(keyName(event)) && reaches(own));
  if (!command) return;
  event.preventDefault();
  if (isAvailable(command)) command.run();
}
