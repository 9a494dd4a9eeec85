import compression from '@polka/compression';
import { createServer, type Server } from 'node:http';
import { relative, sep } from 'node:path';
import serveStatic from 'serve-static';

const METHODS = ['GET', 'HEAD'];

/** The compressor looks only for the word. */
const REFUSES_GZIP = /\bgzip\s*;\s*q=0(\.0*)?\s*(,|$)/i;

/** Serves a built app, compressed. Files under assets/ have a hash in their name, so they never change. */
export function createAppServer(folder: string): Server {
  const compress = compression({ threshold: 256, level: 9, mimes: /text|javascript|json|svg/ });
  const files = serveStatic(folder, {
    setHeaders(response, path) {
      const isHashed = relative(folder, path).split(sep).includes('assets');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return createServer((request, response) => {
    function refuse(error?: { status: number }): void {
      if (response.headersSent) return void response.destroy();
      response.removeHeader('Cache-Control');
      response.writeHead(error?.status ?? 404, { 'Content-Length': 0 }).end();
    }

    const { headers, method = '' } = request;
    // A range counts the file's own bytes.
    if (headers.range || REFUSES_GZIP.test(headers['accept-encoding'] ?? ''))
      delete headers['accept-encoding'];
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (METHODS.includes(method)) compress(request, response, () => files(request, response, refuse));
    else response.writeHead(405, { Allow: METHODS.join(', ') }).end();
  });
}
