import { recall, remember } from '../lib/preferences.ts';
import type { LookUp, Results } from './results.ts';

const PAGE_SIZE = 10;
const GAME_KEY = 'shamble-search-game';
const UNAVAILABLE = import.meta.env.DEV
  ? 'Search needs the built site, and this is a preview.'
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
  #loading: Promise<LookUp> | undefined;

  connectedCallback(): void {
    document.addEventListener('click', ({ target }) => {
      if (!(target instanceof Element)) return;
      if (target.closest('[data-open-search]')) this.#open();
      else if (target === this.#dialog || target.closest('site-search :is(a, .close)')) {
        this.#dialog.close();
      }
    });
    document.addEventListener('keydown', (event) => this.#onKey(event));
    this.#game.value = this.#firstGame();
    if (this.#game.selectedIndex < 0) this.#game.value = '';
    this.#game.addEventListener('change', () => remember(GAME_KEY, this.#game.value));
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
    // A failure is told when there is something to look up.
    this.#load().catch(() => {});
  }

  /** The game that was chosen last, unless this page is of another. */
  #firstGame(): string {
    const { game = '', games = '' } = this.dataset;
    const chosen = recall(GAME_KEY);
    if (chosen === undefined) return game;
    return chosen === '' || game === '' || games.split(' ').includes(chosen) ? chosen : game;
  }

  #load(): Promise<LookUp> {
    this.#loading ??= import('./results.ts').then(({ loadSearch }) => loadSearch());
    return this.#loading;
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
    const { items, total, status } = await this.#lookUp(shown);
    if (ticket !== this.#latest) return;
    this.#shown = shown;
    this.#list.replaceChildren(...items);
    this.#status.textContent = status;
    this.#more.hidden = total <= shown;
    this.#list.ariaBusy = 'false';
  }

  async #lookUp(shown: number): Promise<Results> {
    const query = this.#input.value.trim();
    if (query === '') return { items: [], total: 0, status: '' };
    const isAuthor = this.dataset.forAuthors !== undefined;
    try {
      return (await this.#load())(
        query,
        { game: this.#game.value, kind: this.#kind.value, isAuthor },
        shown,
      );
    } catch (error) {
      console.error(error);
      this.#loading = undefined;
      return { items: [], total: 0, status: UNAVAILABLE };
    }
  }

  #part<Part>(selector: string, type: new () => Part): Part {
    const part = this.querySelector(selector);
    if (!(part instanceof type)) throw new Error(`The search dialog has no ${selector}.`);
    return part;
  }
}
