export { builtInLibrary } from './library.ts';
export { type RuleLink, ruleLink } from './rule-link.ts';
