/** One pack's rules by id: the name of the page that holds each, and its heading. */
export type RuleIndex = Record<string, { page: string; title: string }>;
