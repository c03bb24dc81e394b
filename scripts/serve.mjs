// Serves a built site on loopback: node scripts/serve.mjs DIR [--port N] [--base /sub/path]
import { parseArgs } from 'node:util';
import { Failure, reportFailures } from './lib/failure.mjs';
import { serve } from './lib/static-server.mjs';

await reportFailures(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: 'string' }, base: { type: 'string' } },
  });
  const [folder] = positionals;
  if (!folder) throw new Failure('Usage: node scripts/serve.mjs DIR [--port N] [--base PATH]');
  const port = values.port ?? (process.env.PORT || undefined);
  const { address } = await serve(folder, { port, base: values.base });
  console.log(`Shamble is at ${address}\nThe editor is at ${address}editor/`);
});
