import { boardSvg } from '@shamble/render';
import type { APIRoute } from 'astro';
import { type Entry, type Route, routesOf } from '../../../../packs/entries.ts';

/** The `board` has a legend, and the catalogue's `map` has none. */
export function getStaticPaths(): Route<Entry<'mission'>>[] {
  return routesOf('mission').flatMap(({ params, props }) =>
    ['board', 'map'].map((picture) => ({ params: { ...params, picture }, props })),
  );
}

export const GET: APIRoute<Entry<'mission'>> = ({ params, props: { content, catalog } }) =>
  new Response(boardSvg(content, catalog, { legend: params.picture === 'board' }), {
    headers: { 'content-type': 'image/svg+xml' },
  });
