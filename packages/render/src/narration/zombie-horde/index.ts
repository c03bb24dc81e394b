export { hordeCardText } from './card-text.ts';
export { hordeNarrator } from './narrator.ts';
export { type HordeRecipe, hordeRecipes } from './recipes.ts';
