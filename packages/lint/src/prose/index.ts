// What the site shares with the checks, so that both read Markdown and its links alike.
export { type Directive, type DirectiveName, faultOfDirective } from './directives.ts';
export { isOutside } from './links.ts';
export { type MarkdownForm, parseMarkdown } from './markdown.ts';
export { type RulesPage, readRulesPage } from './rules-page.ts';
