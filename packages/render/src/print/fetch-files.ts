import type { PrintFiles } from './files.ts';

/** For pages built with Vite, which copies the files named here beside the page. */
export async function fetchPrintFiles(): Promise<PrintFiles> {
  const [regular, bold, italic, resvg] = await Promise.all([
    bytesAt(new URL('source-sans/TTF/SourceSans3-Regular.ttf', import.meta.url)),
    bytesAt(new URL('source-sans/TTF/SourceSans3-Bold.ttf', import.meta.url)),
    bytesAt(new URL('source-sans/TTF/SourceSans3-It.ttf', import.meta.url)),
    bytesAt(new URL('@resvg/resvg-wasm/index_bg.wasm', import.meta.url)),
  ]);
  return { fonts: { regular, bold, italic }, resvg };
}

async function bytesAt(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
