import { fetchBytes, fetchFonts } from './fetch-fonts.ts';
import type { PrintFiles } from './files.ts';

/** For pages built with Vite, which copies the files named here beside the page. */
export async function fetchPrintFiles(): Promise<PrintFiles> {
  const wasm = fetchBytes(new URL('@resvg/resvg-wasm/index_bg.wasm', import.meta.url));
  const [fonts, resvg] = await Promise.all([fetchFonts(), wasm]);
  return { fonts, resvg };
}
