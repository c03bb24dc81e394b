import { counted } from '@shamble/schema/internal';
import { hitItem } from './hit-item.ts';
import { type Filters, type Result, search } from './search.ts';

const PAGE_SIZE = 10;
const UNAVAILABLE = import.meta.env.DEV
  ? 'Search needs the built site: run "npm start".'
  : 'Search could not load. Check your connection and reload the page.';

export class SearchDialog extends HTMLElement {
  #dialog = this.#part('dialog', HTMLDialogElement);
  #input = this.#part('input', HTMLInputElement);
  #game = this.#part('[name=game]', HTMLSelectElement);
  #kind = this.#part('[name=kind]', HTMLSelectElement);
  #status = this.#part('[role=status]', HTMLElement);
  #list = this.#part('ol', HTMLOListElement);
  #more = this.#part('.more', HTMLButtonElement);
  #shown = PAGE_SIZE;
  #latest = 0;

  connectedCallback(): void {
    document.addEventListener('click', ({ target }) => {
      if (!(target instanceof Element)) return;
      if (target.closest('[data-open-search]')) this.#open();
      else if (target === this.#dialog || target.closest('site-search :is(a, .close)')) {
        this.#dialog.close();
      }
    });
    document.addEventListener('keydown', (event) => this.#onKey(event));
    this.addEventListener('input', () => this.#update(PAGE_SIZE));
    this.#more.addEventListener('click', () => this.#update(this.#shown + PAGE_SIZE));
    this.addEventListener('submit', async (event) => {
      event.preventDefault();
      await this.#update(this.#shown);
      this.#list.querySelector('a')?.click();
    });
  }

  #open(): void {
    this.#dialog.showModal();
    this.#input.select();
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#dialog.open) {
      if (event.key === 'ArrowDown') this.#moveFocus(event, 1);
      if (event.key === 'ArrowUp') this.#moveFocus(event, -1);
      return;
    }
    const typing = event.target instanceof Element && event.target.matches(':read-write, select');
    if ((event.key === '/' && !typing) || (event.key === 'k' && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      this.#open();
    }
  }

  #moveFocus(event: KeyboardEvent, step: number): void {
    const stops = [this.#input, ...this.#list.querySelectorAll('a')];
    const here = stops.findIndex((stop) => stop.matches(':focus'));
    if (here < 0) return;
    event.preventDefault();
    stops[here + step]?.focus();
  }

  async #update(shown: number): Promise<void> {
    const ticket = ++this.#latest;
    this.#list.ariaBusy = 'true';
    const { results, items, status } = await this.#lookUp(shown);
    if (ticket !== this.#latest) return;
    this.#shown = shown;
    this.#list.replaceChildren(...items);
    this.#status.textContent = status;
    this.#more.hidden = results.length <= shown;
    this.#list.ariaBusy = 'false';
  }

  async #lookUp(shown: number): Promise<{ results: Result[]; items: Node[]; status: string }> {
    const query = this.#input.value.trim();
    if (query === '') return { results: [], items: [], status: '' };
    const filters: Filters = {};
    if (this.#game.value) filters.game = this.#game.value;
    if (this.#kind.value) filters.kind = this.#kind.value;
    try {
      const results = await search(query, filters);
      const hits = await Promise.all(results.slice(0, shown).map((result) => result.data()));
      return { results, items: hits.map(hitItem), status: summary(results.length, filters) };
    } catch (error) {
      console.error(error);
      return { results: [], items: [], status: UNAVAILABLE };
    }
  }

  #part<Part>(selector: string, type: new () => Part): Part {
    const part = this.querySelector(selector);
    if (!(part instanceof type)) throw new Error(`The search dialog has no ${selector}.`);
    return part;
  }
}

function summary(count: number, { game, kind }: Filters): string {
  if (count > 0) return counted(count, 'result');
  return game || kind ? 'Nothing found with these filters.' : 'Nothing found. Try another word.';
}
