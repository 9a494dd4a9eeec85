import { afterEach, expect, test, vi } from 'vitest';
import { offersSheetToo } from '../../src/ui/files/hand-over.ts';
import { shareable } from '../../src/ui/files/share.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const takesAll = () => true;
const takesText = ({ files: [file] }) => file.type === 'text/plain';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['an iPhone app', { userAgent: IPHONE, standalone: true, maxTouchPoints: 5 }, false],
  ['an iPad app', { userAgent: MAC, standalone: true, maxTouchPoints: 5 }, false],
  ['an iPhone tab', { userAgent: IPHONE, standalone: false, maxTouchPoints: 5 }, true],
  ["an app in a Mac's Dock", { userAgent: MAC, standalone: true, maxTouchPoints: 0 }, true],
])('whether %s has downloads as well as the sheet', (_, device, hasBoth) => {
  vi.stubGlobal('navigator', { ...device, canShare: takesAll });
  expect(offersSheetToo()).toBe(hasBoth);
});

test.each([
  ['Safari', { standalone: true, canShare: takesAll }, 'sums.json', 'application/json'],
  ['a Safari that takes only text', { standalone: true, canShare: takesText }, 'sums.txt', 'text/plain'],
  ['Chrome', { canShare: takesAll }, 'sums.txt', 'text/plain'],
])('%s is given a file that its sheet takes', async (_, browser, name, type) => {
  vi.stubGlobal('navigator', browser);
  const file = shareable(new File(['{}'], 'sums.json', { type: 'application/json' }));
  expect([file.name, file.type, await file.text()]).toEqual([name, type, '{}']);
});
