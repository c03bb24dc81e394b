import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { games } from '../lib/games.ts';
import { href } from '../lib/href.ts';
import { type RulesPage, rulesPages } from '../rules/pages.ts';

type SidebarEntry = StarlightRouteData['sidebar'][number];
type SidebarLink = Extract<SidebarEntry, { type: 'link' }>;

/** Puts a group for each game between the sidebar's links and groups, and pages within the game. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const route = locals.starlightRoute;
  const pages = await rulesPages();
  const isGuide = url.pathname.startsWith(href('guide/'));
  if (!isGuide) route.pagination = { prev: undefined, next: undefined };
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
  route.sidebar = [
    ...route.sidebar.filter(({ type }) => type === 'link'),
    ...groups,
    ...route.sidebar.filter(({ type }) => type === 'group'),
  ];
});

function linkTo({ name, entry, href: address }: RulesPage, currentPath: string): SidebarLink {
  const label = name === 'index' ? 'Overview' : entry.data.title;
  const isCurrent = address === currentPath.replace(/\/?$/, '/');
  return { type: 'link', label, href: address, isCurrent, badge: undefined, attrs: {} };
}
