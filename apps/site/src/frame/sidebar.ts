import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { games } from '../lib/games.ts';
import { href } from '../lib/href.ts';
import { rulesPages } from '../rules/pages.ts';

type SidebarEntry = StarlightRouteData['sidebar'][number];
type SidebarLink = Extract<SidebarEntry, { type: 'link' }>;

/** Puts a group for each game above the last group, the authors', and pages within the game. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const route = locals.starlightRoute;
  const pages = await rulesPages();
  const isGuide = url.pathname.startsWith(href('guide/'));
  if (!isGuide) route.pagination = { prev: undefined, next: undefined };
  const groups: SidebarEntry[] = [];
  for (const game of games) {
    const entries = pages
      .filter((page) => page.pack === game.id)
      .map((page) =>
        linkTo(page.name === 'index' ? 'Overview' : page.entry.data.title, page.href, url.pathname),
      );
    if (entries.length === 0) continue;
    const box = linkTo('In the box', href(`packs/${game.id}/`), url.pathname);
    groups.push({
      type: 'group',
      label: game.name,
      entries: [...entries, box],
      collapsed: true,
      badge: undefined,
    });
    const here = entries.findIndex((link) => link.isCurrent);
    if (here >= 0) route.pagination = { prev: entries[here - 1], next: entries[here + 1] };
  }
  route.sidebar = route.sidebar.toSpliced(-1, 0, ...groups);
});

function linkTo(label: string, address: string, currentPath: string): SidebarLink {
  const isCurrent = address === currentPath.replace(/\/?$/, '/');
  return { type: 'link', label, href: address, isCurrent, badge: undefined, attrs: {} };
}
