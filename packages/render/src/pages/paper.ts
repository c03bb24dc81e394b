export interface PageSize {
  /** In millimetres. */
  width: number;
  height: number;
}

export const papers = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const satisfies Record<string, PageSize>;

export type Paper = keyof typeof papers;

export interface PaperOptions {
  /** By default, A4. */
  paper?: Paper | undefined;
  /** Instead of a paper's. */
  pageSize?: PageSize | undefined;
}

export function sizeOfPaper({ paper = 'a4', pageSize }: PaperOptions): PageSize {
  return pageSize ?? papers[paper];
}
