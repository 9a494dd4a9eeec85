import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from './app.ts';

const require = createRequire(import.meta.url);

/** Every page has to parse it afresh, so it is the small build. */
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** A theme changes nothing but colours, so one of them needs only the rules about those. */
const OPTIONS = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** No axe violation on what is showing, in either theme. The theme setting must be `system`. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const [colorScheme, options] of Object.entries(OPTIONS)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const found = await page.evaluate(async (rules) => {
      const { violations } = await window.axe.run({ ...rules, preload: false, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, options);
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
