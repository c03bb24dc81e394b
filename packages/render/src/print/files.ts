import type { FontStyle } from '../type/measure.ts';

export type Fonts = Record<FontStyle, Uint8Array>;

/** The binary files that printing needs. Each program finds them in its own way. */
export interface PrintFiles {
  /** Source Sans 3, as TrueType. */
  fonts: Fonts;
  /** The WebAssembly of `@resvg/resvg-wasm`. */
  resvg: Uint8Array;
}
