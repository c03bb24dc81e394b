// What the site shares with the checks, so that both read Markdown and its links alike.

export { parseMarkdown, type RulesPage, readRulesPage } from '@shamble/render/markdown';
export { type Directive, type DirectiveName, faultOfDirective } from './directives.ts';
export { isOutside } from './links.ts';
