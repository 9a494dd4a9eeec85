import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';

// The real command and package.json, packed round a small site so that the app need not be built.

const scratch = mkdtempSync(join(tmpdir(), 'playroom-'));
const [source, home] = [join(scratch, 'source'), join(scratch, 'a new home')];
const command = join(home, 'node_modules/.bin/pocket-playroom');
const filler = 'Roll, shade, multiply. '.repeat(100);
let server;
let address;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const run = (PORT, ...args) =>
  spawnSync(command, args, { env: { ...process.env, PORT }, encoding: 'utf8', timeout: 30_000 });

beforeAll(async () => {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  write(join(source, 'package.json'), JSON.stringify(manifest));
  for (const file of ['index.html', 'sw.js', 'assets/app-1a2b3c.js'])
    write(join(source, 'dist', file), filler);
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'warn',
    build: { outDir: join(source, 'dist-cli'), emptyOutDir: false },
  });
  const tarball = execSync('npm pack --silent', { cwd: source, encoding: 'utf8' }).trim();
  write(join(home, 'package.json'), '{}');
  execSync(`npm install --offline --no-audit --silent ../source/${tarball}`, { cwd: home });
  rmSync(source, { recursive: true });

  server = spawn(command, { cwd: scratch, env: { ...process.env, PORT: '0' } });
  const [greeting] = await once(server.stdout, 'data');
  address = new URL(
    String(greeting)
      .match(/http:\S+/)[0]
      .replace('localhost', '127.0.0.1'),
  );
}, 120_000);

afterAll(() => {
  server?.kill();
  rmSync(scratch, { recursive: true, force: true });
});

test.each([
  ['/', 'no-cache'],
  ['/?from=/assets/', 'no-cache'],
  ['/sw.js', 'no-cache'],
  ['/assets/app-1a2b3c.js', 'public, max-age=31536000, immutable'],
])('%s is served compressed, with %s', async (path, caching) => {
  const response = await fetch(new URL(path, address));
  expect(await response.text()).toBe(filler);
  expect(response.headers.get('cache-control')).toBe(caching);
  expect(response.headers.get('content-encoding')).toBe('gzip');
});

test.each([
  '/assets/gone.js',
  '/..%2fpackage.json',
  '/..%2fdist-cli/licences.md',
  '/%',
  '/%00',
  '/%E0%A4%A',
  '/%ff.js',
])('%s is not found, and that is not cached', async (path) => {
  const response = await fetch(new URL(path, address));
  expect([response.status, response.headers.get('cache-control')]).toEqual([404, null]);
});

/** Unlike fetch, it adds no headers of its own, and unpacks nothing. */
async function ask(headers, method = 'GET') {
  const [response] = await once(request(address, { method, headers }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.each([
  ['bytes=0-0', 206, filler.slice(0, 1)],
  ['bytes=-5', 206, filler.slice(-5)],
  ['bytes=5-', 206, filler.slice(5)],
  ['bytes=0-99999999999999999999', 206, filler],
  ['bytes=0-1,4-5', 200, filler],
  ['pages=a-z', 200, filler],
  ['bytes=999999-', 416, ''],
  ['bytes=5-2', 416, ''],
])('Range: %s is answered with %i, and the right bytes', async (range, status, text) => {
  for (const more of [{}, { 'accept-encoding': 'gzip' }]) {
    const answer = await ask({ range, ...more });
    expect([answer.status, String(answer.body)]).toEqual([status, text]);
  }
  expect((await ask({ range }, 'HEAD')).headers['content-length']).toBe(String(text.length));
});

test('a client that refuses gzip gets plain bytes', async () => {
  expect(String((await ask({ 'accept-encoding': 'gzip;q=0, identity' })).body)).toBe(filler);
});

test('a file that cannot be read fails its own request, and no other', async () => {
  // A socket is found on the disk like a file, but even root cannot open it as one.
  const socket = createServer().listen(join(home, 'node_modules/pocket-playroom/dist/odd'));
  await once(socket, 'listening');
  expect((await fetch(new URL('/odd', address)).finally(() => socket.close())).status).toBe(500);
  expect((await ask({})).status).toBe(200);
});

test('it only reads', async () => {
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});

test('a taken port is named', () => {
  const { status, stderr } = run(address.port);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${address.port} is already in use[^]*set PORT`));
});

test.each(['eighty', '-1', '80.5', '65536'])('PORT=%s is refused', (port) => {
  expect(run(port)).toMatchObject({
    status: 1,
    stderr: `PORT must be a whole number from 0 to 65535, not "${port}".\n`,
  });
});

test('an argument gets the usage', () => {
  expect(run('0', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Set PORT') });
  expect(run('0', '--port')).toMatchObject({ status: 1, stderr: expect.stringContaining('"--port" is not') });
});
