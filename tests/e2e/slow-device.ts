// `SLOW_DEVICE=1` makes storage and the app's files late, to show up a test that passes only while they are quick.

export const IS_SLOW_DEVICE = Boolean(process.env.SLOW_DEVICE);

const LONGEST_FILE_DELAY_MS = 200;

/** Keeps each transaction busy with idle requests. They are counted, since a test may have stopped the clock. */
export function slowStorage(context) {
  return context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const { get } = IDBObjectStore.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const opened = transaction.apply(this, args);
      const store = opened.objectStore(opened.objectStoreNames[0]);
      let requestsLeft = opened.mode === 'readonly' ? 100 : 400;
      (function ask() {
        if (requestsLeft-- > 0) get.call(store, '').onsuccess = ask;
      })();
      return opened;
    };
  });
}

/** Holds up each script and stylesheet by a random time, so that they also arrive out of order. */
export function slowFiles(server) {
  const [answer] = server.listeners('request');
  server.off('request', answer);
  server.on('request', (request, response) => {
    const isCode = ['script', 'style'].includes(request.headers['sec-fetch-dest']);
    setTimeout(answer, isCode ? Math.random() * LONGEST_FILE_DELAY_MS : 0, request, response);
  });
}
