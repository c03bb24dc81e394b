const WIDTH = 24;

type Stream = Pick<NodeJS.WriteStream, 'isTTY' | 'write' | 'columns'>;

/** A bar that redraws itself on a terminal, and writes nothing anywhere else. */
export class ProgressBar {
  readonly #stream: Stream | undefined;
  readonly #total: number;
  readonly #start: number;
  readonly #unit: string;
  readonly #hint: string;

  constructor(stream: Stream, total: number, { unit = 'games', since = performance.now() } = {}) {
    this.#start = since;
    this.#unit = unit;
    this.#hint = unit === 'games' ? ' Ctrl-C reports early.' : '';
    this.#stream = stream.isTTY && process.env.TERM !== 'dumb' ? stream : undefined;
    this.#total = total;
    this.show(0);
  }

  show(done: number): void {
    const share = done / (this.#total || 1);
    const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
    const seconds = Math.ceil(((performance.now() - this.#start) / 1000) * (1 / share - 1));
    const left = done > 0 ? `, about ${seconds} s left` : '';
    this.#draw(`${bar} ${done} of ${this.#total} ${this.#unit}${left}.${this.#hint}`);
  }

  clear(): void {
    this.#draw('');
  }

  #draw(line: string): void {
    // A line that wrapped could not be drawn over.
    this.#stream?.write(`\r${line.slice(0, (this.#stream.columns || 80) - 1)}\u001b[K`);
  }
}
