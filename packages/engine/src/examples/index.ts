export * from './run-example.ts';
