import { defineRouteMiddleware } from '@astrojs/starlight/route-data';

/** Starlight writes <title> as HTML, but a page's title may be a fan's text. */
export const onRequest = defineRouteMiddleware(({ locals }) => {
  for (const entry of locals.starlightRoute.head) {
    if (entry.tag !== 'title' || !entry.content) continue;
    entry.content = entry.content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  }
});
