import { counted } from '@shamble/schema/internal';

/** Keeps the catalogue's filters in the address, and says how many missions are left. */
export function keepFiltersInAddress(form: HTMLFormElement): void {
  const asked = new URLSearchParams(location.search);
  for (const select of form.querySelectorAll('select')) {
    select.value = asked.get(select.name) ?? '';
    if (select.selectedIndex < 0) select.value = '';
  }
  for (const box of form.querySelectorAll('input')) {
    box.checked = asked.getAll(box.name).includes(box.value);
  }

  const count = (): void => {
    const missions = [...document.querySelectorAll('[data-fits]')];
    const shown = missions.filter((mission) => getComputedStyle(mission).display !== 'none');
    form
      .querySelector('output')
      ?.replaceChildren(shown.length > 0 ? counted(shown.length, 'mission') : 'No mission fits.');
  };
  const record = (): void => {
    const url = new URL(location.href);
    url.search = '';
    for (const [name, value] of new FormData(form)) {
      if (value !== '') url.searchParams.append(name, String(value));
    }
    history.replaceState(null, '', url);
    count();
  };
  form.addEventListener('change', record);
  // The event comes before the controls are cleared.
  form.addEventListener('reset', () => setTimeout(record));
  count();
}
