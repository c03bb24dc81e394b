import { effect, signal } from '@preact/signals';

/** The site's own setting, so that the two always match. */
const KEY = 'starlight-theme';

type Theme = 'light' | 'dark';

function preferred(): Theme {
  const bySystem = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
  try {
    const chosen = localStorage.getItem(KEY);
    return chosen === 'light' || chosen === 'dark' ? chosen : bySystem;
  } catch {
    return bySystem;
  }
}

export const theme = signal(preferred());

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function toggleTheme(): void {
  theme.value = theme.value === 'dark' ? 'light' : 'dark';
  try {
    localStorage.setItem(KEY, theme.value);
  } catch {
    // With no room in the store, the choice lasts for this visit.
  }
}
