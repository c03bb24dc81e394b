import { counted, slug } from '@shamble/schema/internal';
import { recall, remember } from '../lib/preferences.ts';

/** How many cards are laid out at a time. The others wait in a template, which costs no layout. */
export const PAGE_SIZE = 48;

const BOXES_KEY = 'shamble-boxes';

interface Card {
  element: Element;
  /** The options that it fits, between spaces. */
  fits: string;
  needs: string[];
  words?: string;
}

/** Filters the catalogue. The filters live in the address, and the player's boxes are remembered. */
export function filterCatalogue(form: HTMLFormElement, results: HTMLElement): void {
  const list = results.querySelector('ul');
  const more = results.querySelector<HTMLElement>(':scope > button');
  const waiting = results.querySelector('template')?.content.children ?? [];
  if (!list || !more) return;
  const cards: Card[] = [...list.children, ...waiting].map((element) => ({
    element,
    fits: ` ${element.getAttribute('data-fits')} `,
    needs: element.getAttribute('data-needs')?.match(/\S+/g) ?? [],
  }));
  let found: Element[] = [];

  const showMore = (): Element | undefined => {
    const next = found.slice(list.childElementCount, list.childElementCount + PAGE_SIZE);
    list.append(...next);
    more.hidden = list.childElementCount === found.length;
    return next[0];
  };
  const filter = (): void => {
    found = cards.filter(matcher(askedIn(form))).map(({ element }) => element);
    list.replaceChildren();
    showMore();
    const count = found.length > 0 ? counted(found.length, 'mission') : 'No mission fits.';
    form.querySelector('output')?.replaceChildren(count);
  };
  const record = (): void => {
    const asked = askedIn(form);
    history.replaceState(null, '', asked.size > 0 ? `?${asked}` : location.pathname);
    filter();
  };

  fillIn(form, new URLSearchParams(location.search || recall(BOXES_KEY)));
  filter();
  more.addEventListener('click', () => showMore()?.querySelector('a')?.focus());
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    record();
    if (!(target instanceof HTMLInputElement) || target.name !== 'box') return;
    const boxes = [...askedIn(form)].filter(([name]) => name === 'box');
    remember(BOXES_KEY, `${new URLSearchParams(boxes)}`);
  });
  form.addEventListener('reset', () => {
    remember(BOXES_KEY, '');
    // The event comes before the controls are cleared.
    setTimeout(record);
  });
}

/** With no box ticked, boxes don't count. */
function matcher(asked: URLSearchParams): (card: Card) => boolean {
  const boxes = asked.getAll('box');
  const words = slug(asked.get('q') ?? '')
    .split('-')
    .filter(Boolean);
  const options = [...asked]
    .filter(([name]) => name !== 'box' && name !== 'q')
    .map(([name, value]) => ` ${name}:${value} `);
  const wordsOf = (card: Card): string => (card.words ??= slug(card.element.textContent));
  return (card) =>
    options.every((option) => card.fits.includes(option)) &&
    (boxes.length === 0 || card.needs.every((box) => boxes.includes(box))) &&
    words.every((word) => wordsOf(card).includes(word));
}

function askedIn(form: HTMLFormElement): URLSearchParams {
  const given = [...new FormData(form)].filter(([, value]) => value !== '');
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

function fillIn(form: HTMLFormElement, asked: URLSearchParams): void {
  for (const select of form.querySelectorAll('select')) {
    select.value = asked.get(select.name) ?? '';
    if (select.selectedIndex < 0) select.value = '';
  }
  for (const input of form.querySelectorAll('input')) {
    if (input.type === 'checkbox') input.checked = asked.getAll(input.name).includes(input.value);
    else input.value = asked.get(input.name) ?? '';
  }
}
