import { Command } from 'commander';
import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../lsp/server.ts';
import { siteAddress } from '../site.ts';

export const command = new Command('lsp')
  .description('serve problems, completion, renaming and fixes to a text editor')
  .option('--stdio', 'talk over standard input and output, which is the only way')
  .option('--clientProcessId <id>', 'end when that process does')
  .action(() => serve(createConnection(process.stdin, process.stdout), siteAddress()));
