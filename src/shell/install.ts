import { isIos, isStandalone } from '../lib/is-ios.ts';
import { observable } from '../lib/observable.ts';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own prompt; `ios` where it takes the Share menu; null where there is nothing to install. */
export const installOffer = observable<InstallPromptEvent | 'ios' | null>(null);

function isIosTab(): boolean {
  return isIos(navigator) && !isStandalone(navigator);
}

export function watchInstallOffer(): void {
  if (isIosTab()) installOffer.set('ios');
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.set(event as InstallPromptEvent);
  });
  addEventListener('appinstalled', () => installOffer.set(null));
}
