import type { Fonts } from './files.ts';

/** For pages built with Vite, which copies the files named here beside the page. */
export async function fetchFonts(): Promise<Fonts> {
  const [regular, bold, italic] = await Promise.all([
    fetchBytes(new URL('source-sans/TTF/SourceSans3-Regular.ttf', import.meta.url)),
    fetchBytes(new URL('source-sans/TTF/SourceSans3-Bold.ttf', import.meta.url)),
    fetchBytes(new URL('source-sans/TTF/SourceSans3-It.ttf', import.meta.url)),
  ]);
  return { regular, bold, italic };
}

export async function fetchBytes(url: URL | string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
