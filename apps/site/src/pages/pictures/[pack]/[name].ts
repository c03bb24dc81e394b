import { readFileSync } from 'node:fs';
import type { APIRoute } from 'astro';
import { lookup } from 'mrmime';
import { site } from '../../../lib/games.ts';
import type { Route } from '../../../packs/entries.ts';

export function getStaticPaths(): Route<{ file: string }>[] {
  return Object.entries(site.pictures).map(([address, file]) => {
    const [, pack = '', name = ''] = address.split('/');
    return { params: { pack, name }, props: { file } };
  });
}

export const GET: APIRoute<{ file: string }> = ({ props: { file } }) =>
  new Response(readFileSync(file), { headers: { 'content-type': lookup(file) ?? '' } });
