import { createInterface } from 'node:readline';
import { type Colors, colorsFor, print } from '../terminal.ts';

/** The players' side of a game. */
export interface Screen {
  readonly colors: Colors;
  readonly columns: number;
  /** People sit at it, as opposed to a script that feeds it. */
  readonly isLive: boolean;
  /** Ctrl-C was pressed, or the terminal has gone. */
  readonly isInterrupted: boolean;
  /** Prints text as it is, so make text from files safe first. */
  say(text: string): void;
  /** The next line, or nothing at the end of input and after an interruption. */
  ask(prompt: string): Promise<string | undefined>;
  /** Wipes what is shown and what has scrolled away. */
  clear(): void;
  close(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CLEAR = '\u001b[H\u001b[2J\u001b[3J';

export function openScreen(): Screen {
  const { stdin, stdout } = process;
  const isLive = Boolean(stdin.isTTY && stdout.isTTY);
  const reader = createInterface({ input: stdin, output: isLive ? stdout : undefined });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  let isInterrupted = false;
  const interrupt = (): void => {
    // Closing a terminal that has gone is itself an error, which would lead back here.
    if (isInterrupted) return;
    isInterrupted = true;
    reader.close();
  };
  reader.on('close', () => {
    isOpen = false;
  });
  reader.on('SIGINT', interrupt).on('error', interrupt);
  stdin.on('error', interrupt);
  for (const signal of SIGNALS) process.on(signal, interrupt);

  return {
    colors: colorsFor(stdout),
    get columns() {
      return stdout.columns || 80;
    },
    isLive,
    get isInterrupted() {
      return isInterrupted;
    },
    say: print,
    async ask(prompt) {
      if (isInterrupted) return undefined;
      if (isLive && isOpen) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      // Input that fails has ended, as when the terminal is closed.
      const line = await lines.next().catch(() => undefined);
      if (line && !line.done && !isInterrupted) return line.value;
      if (isLive) print('');
      return undefined;
    },
    clear() {
      if (isLive) stdout.write(CLEAR);
    },
    close() {
      reader.close();
      for (const signal of SIGNALS) process.off(signal, interrupt);
    },
  };
}
