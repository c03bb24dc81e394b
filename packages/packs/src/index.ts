export { builtInLibrary } from './library.ts';
export { ruleLink } from './rule-link.ts';
