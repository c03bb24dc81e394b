export { barricades } from './barricades.ts';
export { largeTeams } from './large-teams.ts';
export { rubble } from './rubble.ts';
export { stashing } from './stashing.ts';
export { toxic } from './toxic.ts';
export { ultrared } from './ultrared.ts';
export { zombivors } from './zombivors.ts';
