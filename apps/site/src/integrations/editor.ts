import { cpSync, existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import sirv from 'sirv';

const BUILT_EDITOR = fileURLToPath(new URL('../../../editor/dist', import.meta.url));
const NOT_BUILT = 'The editor is not built, so /editor/ is missing. Run "npm run build".';

/** Publishes the built editor at /editor/, in the build and in the dev server. */
export function editor(): AstroIntegration {
  return {
    name: 'shamble:editor',
    hooks: {
      'astro:server:setup'({ server, logger }) {
        if (!existsSync(BUILT_EDITOR)) logger.warn(NOT_BUILT);
        const serve = sirv(BUILT_EDITOR, { dev: true });
        // The site serves the packs itself, as they are now.
        server.middlewares.use('/editor', (request, response, next) =>
          request.url === '/packs.json' ? next() : serve(request, response, next),
        );
      },
      'astro:build:done'({ dir, logger }) {
        if (!existsSync(BUILT_EDITOR)) return logger.warn(NOT_BUILT);
        cpSync(BUILT_EDITOR, fileURLToPath(new URL('editor', dir)), { recursive: true });
      },
    },
  };
}
