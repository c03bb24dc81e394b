import type { Fonts, PrintFiles } from './files.ts';

// These are for pages built with Vite, which copies the files named here beside the page.

export async function fetchFonts(): Promise<Fonts> {
  const [regular, bold, italic] = await Promise.all([
    bytesAt(new URL('source-sans/TTF/SourceSans3-Regular.ttf', import.meta.url)),
    bytesAt(new URL('source-sans/TTF/SourceSans3-Bold.ttf', import.meta.url)),
    bytesAt(new URL('source-sans/TTF/SourceSans3-It.ttf', import.meta.url)),
  ]);
  return { regular, bold, italic };
}

export async function fetchPrintFiles(): Promise<PrintFiles> {
  const wasm = bytesAt(new URL('@resvg/resvg-wasm/index_bg.wasm', import.meta.url));
  const [fonts, resvg] = await Promise.all([fetchFonts(), wasm]);
  return { fonts, resvg };
}

async function bytesAt(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
