import { type ContentKind, contentKinds, jsonSchemaOf } from '@shamble/schema';
import { Argument, Command } from 'commander';
import { print, toJson } from '../terminal.ts';

export const command = new Command('schema')
  .description('print the JSON Schema (draft 7) of a kind of file')
  .addArgument(new Argument('<kind>', 'the kind of file').choices(contentKinds))
  .action((kind: ContentKind) => print(toJson(jsonSchemaOf(kind))));
