export { idleSentence, piecesInTheWay } from './idle-parts.ts';
export { type Walkthrough, type WalkthroughStep, walkthroughOf } from './walkthrough.ts';
