import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import type { Engine } from './engine.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a WebDriver server, which takes `--port` as its last argument. */
async function startDriver([program, ...args], env) {
  const port = await freePort();
  // In a process group of its own, so that one signal ends the driver, the browser and any screen.
  const child = spawn(program, [...args, `--port=${port}`], {
    detached: true,
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  const stop = () => {
    process.off('exit', stop);
    if (child.exitCode === null) process.kill(-child.pid);
  };
  process.on('exit', stop);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status'), `${program} starts`).toPass({ timeout: 60_000 });
  return { send, stop };
}

interface Driver {
  name: string;
  command: string[];
  env?: Record<string, string>;
  capabilities?: object;
}

/** A browser that is driven by plain WebDriver calls. */
export async function drive({ name, command, env, capabilities = {} }: Driver): Promise<Engine> {
  const { send, stop } = await startDriver(command, env);
  const started = await send('POST', '/session', { capabilities });
  const session = `/session/${started.sessionId}`;
  const post = (path, body = {}) => send('POST', session + path, body);
  const evaluate = (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });

  const toolbar = await evaluate('outerHeight - innerHeight');

  return {
    version: `${name} ${started.capabilities.browserVersion}`,
    open: (url) => post('/url', { url }),
    // Firefox 100's own refresh goes past the service worker.
    async reload() {
      const url = await send('GET', `${session}/url`);
      await post('/url', { url: 'about:blank' });
      await post('/url', { url });
    },
    resize: ({ width, height }) => post('/window/rect', { width, height: height + toolbar }),
    evaluate,
    press(points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return act('pointer', [first, down, ...rest, up]);
    },
    type: (keys) =>
      act(
        'key',
        [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async chooseFile(selector, path) {
      const [id] = Object.values(await post('/element', { using: 'css selector', value: selector }));
      await post(`/element/${id}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
