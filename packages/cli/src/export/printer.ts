import { readFileSync } from 'node:fs';
import type { Printer } from '@shamble/render/print';

/** Loads the PDF and PNG code, which only some exports need. */
export async function loadPrinter(): Promise<Printer> {
  const { createPrinter } = await import('@shamble/render/print');
  return createPrinter({
    fonts: {
      regular: bytesAt(import.meta.resolve('source-sans/TTF/SourceSans3-Regular.ttf')),
      bold: bytesAt(import.meta.resolve('source-sans/TTF/SourceSans3-Bold.ttf')),
      italic: bytesAt(import.meta.resolve('source-sans/TTF/SourceSans3-It.ttf')),
    },
    resvg: bytesAt(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm')),
  });
}

function bytesAt(url: string): Uint8Array {
  return readFileSync(new URL(url));
}
