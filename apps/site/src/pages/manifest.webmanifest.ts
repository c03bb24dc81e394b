import type { APIRoute } from 'astro';
import { site } from '../lib/games.ts';

const { title, description } = site.collection;

export const GET: APIRoute = () =>
  Response.json({
    name: title,
    short_name: title,
    description,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#1b1815',
    theme_color: '#1b1815',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
