export * from './chapters.ts';
export * from './missions.ts';
export * from './progress.ts';
export * from './roster.ts';
export * from './sheets.ts';
