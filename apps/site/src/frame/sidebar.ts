import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { games } from '../lib/games.ts';
import { type RulesPage, rulesPages } from '../rules/pages.ts';

type SidebarEntry = StarlightRouteData['sidebar'][number];
type SidebarLink = Extract<SidebarEntry, { type: 'link' }>;

/** Puts a group for each game above the configured sidebar, and pages within the game. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const route = locals.starlightRoute;
  const pages = await rulesPages();
  const groups: SidebarEntry[] = [];
  for (const game of games) {
    const entries = pages
      .filter((page) => page.pack === game.id)
      .map((page) => linkTo(page, url.pathname));
    if (entries.length === 0) continue;
    groups.push({ type: 'group', label: game.name, entries, collapsed: true, badge: undefined });
    const here = entries.findIndex((link) => link.isCurrent);
    if (here >= 0) route.pagination = { prev: entries[here - 1], next: entries[here + 1] };
  }
  route.sidebar = [...groups, ...route.sidebar];
});

function linkTo({ name, entry, href }: RulesPage, currentPath: string): SidebarLink {
  const label = name === 'index' ? 'Overview' : entry.data.title;
  const isCurrent = href === currentPath.replace(/\/?$/, '/');
  return { type: 'link', label, href, isCurrent, badge: undefined, attrs: {} };
}
