/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export function isIos({ userAgent, maxTouchPoints }: Navigator): boolean {
  return /iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
}

/** Safari's own word for an app that was opened from the Home Screen or the Dock. */
export const isStandalone = (device: Navigator): boolean =>
  'standalone' in device && device.standalone === true;
