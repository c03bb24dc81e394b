export { allOut } from './all-out/index.ts';
export { catacombs } from './catacombs/index.ts';
export { guillotine, guillotineTraits } from './guillotine/index.ts';
export { ko } from './ko.ts';
export { night } from './night/index.ts';
export { trapdoors } from './trapdoors.ts';
export { trees } from './trees.ts';
