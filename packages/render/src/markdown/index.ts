export { linksIn, type MarkdownForm, parseMarkdown } from './parse.ts';
export { hasAnchor, pageNameOf, type RulesPage, readRulesPage, spanOf } from './rules-page.ts';
