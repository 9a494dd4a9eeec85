import { useLayoutEffect, useState } from 'preact/hooks';

// The preview and the editor have addresses under the screen's own, so that Back and reload work in them.

const ROOT = '#/decks';

export const PREVIEW = '?preview';
export const editorOf = (id: string): string => `?${new URLSearchParams({ edit: id })}`;
export const editedIn = (view: string): string | null => new URLSearchParams(view).get('edit');

const currentView = (): string => location.hash.slice(ROOT.length);

export function useView(): string {
  const [view, setView] = useState(currentView);
  useLayoutEffect(() => {
    const follow = (): void => setView(currentView());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return view;
}

/** With no view, shows the list. Back always leads to the list, and never to a view that is finished with. */
export function show(view = ''): void {
  // Slow work may end after the user has gone elsewhere.
  if (!location.hash.startsWith(ROOT) || view === currentView()) return;
  const address = ROOT + view;
  if (currentView()) location.replace(address);
  else location.assign(address);
}
