export { type Walkthrough, type WalkthroughStep, walkthroughOf } from './walkthrough.ts';
