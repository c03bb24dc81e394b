export { zombiRecipes } from './recipes.ts';
