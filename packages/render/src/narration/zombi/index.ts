export { zombiNarrator } from './narrator.ts';
export { type ZombiRecipe, zombiRecipes } from './recipes.ts';
