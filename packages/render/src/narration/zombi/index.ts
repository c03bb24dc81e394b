export { zombiCardText } from './card-text.ts';
export { zombiNarrator } from './narrator.ts';
export { type ZombiRecipe, zombiRecipes } from './recipes.ts';
export { zombiTypeLine } from './wording.ts';
