import { type ContentKind, contentKinds, jsonSchemaOf } from '@shamble/schema';
import type { APIRoute } from 'astro';
import type { Route } from '../../packs/entries.ts';

export function getStaticPaths(): Route<{ kind: ContentKind }>[] {
  return contentKinds.map((kind) => ({ params: { kind }, props: { kind } }));
}

export const GET: APIRoute<{ kind: ContentKind }> = ({ props }) =>
  Response.json(jsonSchemaOf(props.kind));
