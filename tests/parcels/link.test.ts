import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { Inflate } from 'fflate';
import { expect, test, vi } from 'vitest';
import { fileText } from '../../src/parcels/file.ts';
import { linkToPacked, parcelInLink } from '../../src/parcels/link.ts';
import { fromAddress, fromPasted } from '../../src/parcels/receive.ts';
import { BASE, deckParcel, noise, linkTo } from './samples.ts';

const PARCEL = deckParcel('space', 2);
const LINK = linkTo(PARCEL, BASE);

const pasted = (text) => fromPasted(text, () => undefined);
const wrapped = (joint) => LINK.match(/.{1,30}/g).join(joint);
const linkHolding = (text) => linkToPacked(deflateRawSync(text), BASE);
const nested = (levels) => `{"kind":"deck","body":${'['.repeat(levels)}${']'.repeat(levels)}}`;

test('all that a link carries is after the #, and nothing of the sender’s own address but the app', () => {
  const { origin, pathname, search, hash } = new URL(linkTo(PARCEL, `${BASE}?from=icon#/decks`));
  expect([origin + pathname, search]).toEqual([BASE, '']);
  expect(fromAddress(hash)).toEqual({ parcel: PARCEL });
});

test('any JSON comes back as it went', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary', maxDepth: 5 }), (body) => {
      const parcel = { kind: 'task', body };
      expect(JSON.stringify(parcelInLink(linkTo(parcel, BASE)))).toBe(JSON.stringify(parcel));
    }),
    { seed: 1 },
  );
});

test.each([
  ['among words', `Try this, 100% fun: ${LINK} and beat 12.`],
  ['before a full stop', `${LINK}.`],
  ['in brackets', `(<${LINK}>)`],
  ['in Markdown, with a shortened label', `[${LINK.slice(0, 60)}…](${LINK.replaceAll('_', '\\_')})`],
  ['broken across lines', wrapped('\r\n')],
  ['quoted in a reply', wrapped('\n> > ')],
  ['from the source of a mail', wrapped('=\r\n')],
  ['with invisible breaks', wrapped('\u200b\u00ad')],
  ['percent-encoded', encodeURIComponent(LINK)],
  [
    'inside two mail filters',
    `https://filter.example/?u=${encodeURIComponent(encodeURIComponent(LINK))}&x=1`,
  ],
  ['from another host', LINK.replace(BASE, 'http://192.168.1.4:4173/index.html?utm=1')],
  ['with no address', new URL(LINK).hash],
  ['as the text of its file', fileText(PARCEL)],
])('a link is read %s', (_, text) => {
  expect(pasted(text)).toEqual({ parcel: PARCEL });
});

test('a link that is cut anywhere is called cut', () => {
  for (let length = LINK.indexOf('?') + 1; length < LINK.length; length++) {
    expect(pasted(LINK.slice(0, length)), `at ${length}`).toEqual({ problem: 'cutLink' });
  }
  expect(pasted(`${LINK.slice(0, 200)}… Read more`)).toEqual({ problem: 'cutLink' });
  expect(pasted(`${BASE}#/scan`)).toEqual({ problem: 'bareLink' });
});

test('a changed or lost letter is called damage', () => {
  // The last letter of the data has spare bits.
  for (let at = LINK.indexOf('?p1.') + 4; at < LINK.lastIndexOf('.') - 1; at++) {
    for (const letter of [LINK[at] === 'A' ? 'B' : 'A', '', 'é']) {
      expect(pasted(LINK.slice(0, at) + letter + LINK.slice(at + 1))).toEqual({ problem: 'damaged' });
    }
  }
});

test.each([
  ['newer', LINK.replace('?p1.', '?p2.')],
  ['newer', linkTo({ kind: 'sticker', body: {} }, BASE)],
  ['foreignLink', 'https://example.com/menu#lunch'],
  ['unknownCode', 'hello'],
  ['damaged', `${BASE}#/scan?what`],
  ['damaged', linkHolding('not JSON')],
  ['damaged', linkHolding('{"kind":"deck"}')],
  ['damaged', linkToPacked(Uint8Array.of(255, 255, 255), BASE)],
  ['damaged', linkToPacked(new Uint8Array(), BASE)],
  ['tooDeep', linkHolding(nested(41))],
  ['tooDeep', linkHolding(nested(100_000))],
  ['tooLarge', `${BASE}#/scan?p1.${'A'.repeat(200_000)}.00000000`],
  ['tooLarge', `${BASE}#/scan?p1.${'A'.repeat(5_000_000)}.00000000`],
])('%# is refused as %s', (problem, text) => {
  expect(pasted(text)).toEqual({ problem });
});

test('nesting up to the limit is read', () => {
  expect(pasted(linkHolding(nested(40))).parcel.kind).toBe('deck');
});

test('a bomb is refused with most of it still packed', () => {
  const bomb = deflateRawSync(Buffer.alloc(45e6, ' '));
  const push = vi.spyOn(Inflate.prototype, 'push');
  expect(pasted(linkToPacked(bomb, BASE))).toEqual({ problem: 'tooLarge' });
  const inflated = push.mock.calls.reduce((sum, [bytes]) => sum + bytes.length, 0);
  push.mockRestore();
  expect(inflated).toBeGreaterThan(0);
  expect(inflated).toBeLessThan(bomb.length / 8);
});

test('only text that is no link is tried as a short code', () => {
  const parcelForCode = vi.fn(() => PARCEL);
  expect(fromPasted(LINK.slice(0, -3), parcelForCode)).toEqual({ problem: 'cutLink' });
  expect(fromPasted(' AB12-CD34 ', parcelForCode)).toEqual({ parcel: PARCEL });
  expect(parcelForCode.mock.calls).toEqual([['AB12-CD34']]);
});

test('no link is made that is too long to send, or that would be refused as it unpacked', () => {
  expect(linkTo({ kind: 'deck', body: noise(70_000) }, BASE)).toBeUndefined();
  expect(linkTo({ kind: 'deck', body: 'a'.repeat(4e6) }, BASE)).toBeUndefined();
});
