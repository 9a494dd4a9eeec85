import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { messages } from '../../src/build/messages.ts';
import { packs } from '../../src/build/packs.ts';

test('in development, a catalogue and an import() share one copy of the code that fetches packs', async () => {
  const server = await createServer({
    configFile: false,
    logLevel: 'silent',
    plugins: [messages(), packs()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
  });
  onTestFinished(() => server.close());
  for (const path of ['/src/ui/messages/ui.en.json', '/src/games/trivia/scores/load-actions.ts'])
    expect((await server.transformRequest(path)).code).toContain('from "/src/i18n/packs.ts"');
});
