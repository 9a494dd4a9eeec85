import compression from '@polka/compression';
import { createServer, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';

const METHODS = ['GET', 'HEAD'];

/** The compressor looks only for the word. */
const REFUSES_GZIP = /\bgzip\s*;\s*q=0(\.0*)?\s*(,|$)/i;

/** sirv only pipes: a file that fails to open would end the process, and a dropped request leave its file open. */
function tieToFile(response: ServerResponse): void {
  const closed = new Promise((resolve) => response.once('close', resolve));
  response.once('pipe', (file) => {
    file.on('error', () => response.destroy());
    void closed.then(() => file.destroy());
  });
}

/** Serves a built app, compressed. Files under assets/ have a hash in their name, so they never change. */
export function createAppServer(folder: string): Server {
  const compress = compression({ threshold: 256, level: 9, mimes: /text|javascript|json|svg/ });
  const files = sirv(folder, {
    // Looks on the disk each time, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      const isHashed = path.includes('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      if (path.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
    },
  });
  return createServer((request, response) => {
    // HTTP lets a server answer any range with the whole file. Every file here is small, and sirv misreads ranges.
    delete request.headers.range;
    response.setHeader('Accept-Ranges', 'none');
    if (REFUSES_GZIP.test(request.headers['accept-encoding'] ?? ''))
      delete request.headers['accept-encoding'];
    tieToFile(response);
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (METHODS.includes(request.method ?? '')) compress(request, response, () => files(request, response));
    else response.writeHead(405, { Allow: METHODS.join(', ') }).end();
  });
}
