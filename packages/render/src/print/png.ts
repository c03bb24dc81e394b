import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { FONT_FAMILY } from '../type/measure.ts';
import type { Fonts } from './files.ts';

export interface PngOptions {
  /** In pixels. By default 300 dots to the inch for cards, and twice its own size for a board. */
  width?: number | undefined;
  /** Puts white behind the picture. */
  opaque?: boolean;
}

/** 300 dots to the inch. */
export const DOTS_PER_MM = 300 / 25.4;

/** A larger picture would not fit in WebAssembly's memory, and is scaled down. */
const MOST_PIXELS = 64_000_000;

let started: Promise<void> | undefined;

/** The module can be started only once in a program. */
export function startRasteriser(wasm: Uint8Array): Promise<void> {
  started ??= initWasm(Uint8Array.from(wasm));
  return started;
}

/** The size that one of our pictures states for itself. */
export function sizeOf(svg: string): { width: number; height: number; isInMillimetres: boolean } {
  const root = svg.slice(0, svg.indexOf('>'));
  const length = (name: string): number =>
    Number(new RegExp(` ${name}="([\\d.]+)`).exec(root)?.[1]);
  return {
    width: length('width'),
    height: length('height'),
    isInMillimetres: root.includes('mm"'),
  };
}

export function rasterise(svg: string, fonts: Fonts, options: PngOptions = {}): Uint8Array {
  const size = sizeOf(svg);
  const wanted = options.width ?? size.width * (size.isInMillimetres ? DOTS_PER_MM : 2);
  const widest = Math.sqrt((MOST_PIXELS * size.width) / size.height);
  const renderer = new Resvg(svg, {
    fitTo: { mode: 'width', value: Math.round(Math.min(wanted, widest)) },
    font: {
      fontBuffers: Object.values(fonts),
      defaultFontFamily: FONT_FAMILY,
      sansSerifFamily: FONT_FAMILY,
    },
    ...(options.opaque && { background: '#ffffff' }),
  });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
