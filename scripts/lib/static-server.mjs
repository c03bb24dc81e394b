import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { Failure } from './failure.mjs';

const HOST = '127.0.0.1';
const USUAL_PORT = 4321;

/**
 * Serves a folder as a static host would. A port that is asked for is used or refused; without
 * one, the first free port from 4321 is taken.
 * @param {string} folder
 * @param {{ port?: string | undefined, base?: string | undefined }} options
 * @returns {Promise<{ address: string, server: import('node:http').Server }>}
 */
export async function serve(folder, { port, base = '/' }) {
  if (!existsSync(folder)) throw new Failure(`${folder} does not exist. Run "npm run build".`);
  const prefix = `/${base}/`.replace(/\/+/g, '/');
  const server = createServer(handler(folder, prefix));
  if (port === undefined) {
    let candidate = USUAL_PORT;
    while (!(await listen(server, candidate))) candidate += 1;
  } else if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`The port must be a number up to 65535, not "${port}".`);
  } else if (!(await listen(server, Number(port)))) {
    throw new Failure(`Port ${port} is in use. Choose another.`);
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { address: `http://${HOST}:${bound.port}${prefix}`, server };
}

/**
 * @param {string} folder
 * @param {string} prefix
 * @returns {import('node:http').RequestListener}
 */
function handler(folder, prefix) {
  const files = sirv(folder, { dev: true, etag: true });
  const notFoundPage = join(folder, '404.html');
  return (request, response) => {
    const [path = '', query] = (request.url ?? '').split('?');
    const notFound = () => {
      response.writeHead(404, { 'content-type': 'text/html;charset=utf-8' });
      response.end(existsSync(notFoundPage) ? readFileSync(notFoundPage) : 'Not found');
    };
    if (!`${path}/`.startsWith(prefix) || path.startsWith('//')) return notFound();
    const inside = path.slice(prefix.length - 1);
    // Relative links on a page resolve only from its address with the final slash.
    if (
      !path.endsWith('/') &&
      !path.includes('..') &&
      existsSync(join(folder, inside, 'index.html'))
    ) {
      response.writeHead(302, { location: `${path}/${query ? `?${query}` : ''}` });
      return response.end();
    }
    request.url = inside;
    return files(request, response, notFound);
  };
}

/**
 * @param {import('node:http').Server} server
 * @param {number} port
 * @returns {Promise<boolean>} false when the port is taken
 */
async function listen(server, port) {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return false;
    throw error;
  }
}
