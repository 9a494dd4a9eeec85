import type { Profile } from '../storage/schema.ts';
import { changeSettings } from '../storage/settings.ts';
import { dropPass } from './gate-pass.ts';
import { IDLE_MINUTES, isPlayerKnown, isSharedTablet } from './shared-tablet.ts';

const CHECK_EVERY_MS = 10_000;

let lastUsedAt = 0;
let checks: ReturnType<typeof setInterval> | undefined;

/** By the date, since timers stand still while a tablet sleeps. */
function forgetIfIdle(): void {
  if (Date.now() - lastUsedAt < IDLE_MINUTES * 60_000 || !isSharedTablet()) return;
  dropPass();
  isPlayerKnown.set(false);
}

function noteUse(): void {
  lastUsedAt = Date.now();
}

/** Makes them the player. A shared tablet that is then left lying asks again, though it was never closed. */
export function playAs({ id }: Profile): void {
  changeSettings({ playerId: id });
  isPlayerKnown.set(true);
  noteUse();
  for (const type of ['click', 'keydown']) document.addEventListener(type, noteUse, true);
  document.addEventListener('visibilitychange', forgetIfIdle);
  checks ??= setInterval(forgetIfIdle, CHECK_EVERY_MS);
}
