import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { requireProgram, type Engine } from './engine.ts';
import { drive } from './webdriver.ts';

/** The browser's toolbar is wider than a phone, unless a GTK style squeezes it. */
function narrowToolbarSettings() {
  const folder = test.info().outputPath('settings');
  mkdirSync(`${folder}/gtk-3.0`, { recursive: true });
  writeFileSync(`${folder}/gtk-3.0/gtk.css`, '* { min-width: 0; margin: 0; padding: 0 }');
  return folder;
}

export function webkit(): Promise<Engine> {
  const driver = requireProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  return drive({
    name: 'WebKitGTK',
    command: [requireProgram(['xvfb-run'], 'xvfb xauth'), '--auto-servernum', driver],
    env: { XDG_CONFIG_HOME: narrowToolbarSettings() },
  });
}
