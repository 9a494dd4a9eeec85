import { observable } from '../lib/observable.ts';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own prompt; `ios` where it takes the Share menu; null where there is nothing to install. */
export const installOffer = observable<InstallPromptEvent | 'ios' | null>(null);

function isIosTab(): boolean {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };
  // An iPad says that it is a Mac, but no Mac has a touch screen.
  return !standalone && (/iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1));
}

export function watchInstallOffer(): void {
  if (isIosTab()) installOffer.set('ios');
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.set(event as InstallPromptEvent);
  });
  addEventListener('appinstalled', () => installOffer.set(null));
}
