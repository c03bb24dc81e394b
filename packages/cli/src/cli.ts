#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Command } from 'commander';
import { runProgram } from './program.ts';
import { ignoreClosedPipes } from './terminal.ts';

// One file per command, in the source and in the bundle alike, so that only the one in use loads.
const folder = new URL('./commands/', import.meta.url);
const loaders = new Map(
  readdirSync(folder)
    .filter((file) => /^[a-z]+\.(ts|mjs)$/.test(file))
    .sort()
    .map((file) => [
      parse(file).name,
      async (): Promise<Command> => (await import(new URL(file, folder).href)).command,
    ]),
);

ignoreClosedPipes();
await runProgram(process.argv.slice(2), loaders);
