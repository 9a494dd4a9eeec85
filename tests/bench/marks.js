// Runs in the page. Notes the first paint, the end of the first frame that shows `window.watched`, and the app's start.
window.marks = {
  get paint() {
    return performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
  },
};

// Polling on every frame would make the page draw frames that it does not need.
new MutationObserver((_, observer) => {
  if (!document.querySelector(window.watched)) return;
  observer.disconnect();
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (window.marks.shown = performance.now());
    port2.postMessage(0);
  });
}).observe(document, { subtree: true, childList: true, attributeFilter: ['open'] });

{
  const listen = window.addEventListener;
  window.addEventListener = (type, ...rest) => {
    // The last thing that main.tsx sets up.
    if (type === 'pagehide') window.marks.started ??= performance.now();
    listen(type, ...rest);
  };
}
