import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manifest } from '../../src/build/manifest.ts';

const { screenshots } = manifest({ name: '', description: '', html: '', games: [] });

function sidesOf(png) {
  const bytes = readFileSync(png);
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

test('the manifest lists exactly the screenshots that there are, at their real sizes', () => {
  const files = readdirSync('public/screenshots')
    .filter((file) => file.endsWith('.png'))
    .map((file) => `screenshots/${file}`);
  expect(screenshots.map(({ src }) => src).sort()).toEqual(files.sort());
  for (const { src, sizes } of screenshots) expect(sidesOf(`public/${src}`).join('x'), src).toBe(sizes);
});

test.each(['narrow', 'wide'])("the %s screenshots suit Chromium's install dialog", (formFactor) => {
  const shots = screenshots.filter((shot) => shot.form_factor === formFactor);
  expect(new Set(shots.map(({ sizes }) => sizes)).size).toBe(1);
  const [shorter, longer] = sidesOf(`public/${shots[0].src}`).sort((a, b) => a - b);
  expect(shorter).toBeGreaterThanOrEqual(320);
  expect(longer).toBeLessThanOrEqual(Math.min(3840, shorter * 2.3));
});

test("the README's picture is under 300 kB", () => {
  expect(statSync('docs/screenshot.png').size).toBeLessThan(300_000);
});
