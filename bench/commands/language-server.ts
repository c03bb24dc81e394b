import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { megabytesOf, REPORT_MEMORY, SHAMBLE, type Timing } from '../lib/processes.ts';
import { variedMissions } from '../validate/varied.ts';

const MANIFEST = 'format: 1\nkind: pack\nid: varied\ntitle: Varied missions\n';

/** From the server's start to its first problems, for a mission in a pack of so many. */
export async function timeLanguageServer(folder: string, missions: number): Promise<Timing> {
  const texts = variedMissions(missions, 1);
  mkdirSync(join(folder, 'missions'), { recursive: true });
  writeFileSync(join(folder, 'pack.yaml'), MANIFEST);
  for (const [index, text] of texts.entries())
    writeFileSync(join(folder, `missions/${index}.yaml`), text);
  const uri = pathToFileURL(join(folder, 'missions/0.yaml')).href;

  const start = performance.now();
  const server = spawn(process.execPath, [...REPORT_MEMORY, SHAMBLE, 'lsp'], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
    timeout: 60_000,
  });
  const memory = textOf(server.stdio[3] as Readable);
  const send = (message: object): void => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin?.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  send({
    id: 1,
    method: 'initialize',
    params: { processId: null, rootUri: null, capabilities: {} },
  });
  const textDocument = { uri, languageId: 'yaml', version: 1, text: `${texts[0]}\ntitel: x\n` };
  send({ method: 'textDocument/didOpen', params: { textDocument } });

  let said = '';
  let seconds: number | undefined;
  server.stdout?.on('data', (chunk) => {
    said += chunk;
    if (seconds !== undefined || !said.includes('titel')) return;
    seconds = (performance.now() - start) / 1000;
    send({ method: 'exit' });
  });
  await once(server, 'close');
  if (seconds === undefined)
    throw new Error('The language server did not report the misspelt key.');
  return { seconds, megabytes: megabytesOf(await memory) };
}
