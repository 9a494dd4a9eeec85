import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parcelInFileText } from '../../src/parcels/file.ts';
import { parcelInLink } from '../../src/parcels/link.ts';
import { fromCamera } from '../../src/parcels/receive.ts';

const frozen = (ending) => readFileSync(`tests/fixtures/formats/parcel-v1.${ending}`, 'utf8');
const { kind, body } = JSON.parse(frozen('json'));

test('a version 1 file and link still open', () => {
  expect(parcelInFileText(frozen('json'))).toEqual({ kind, body });
  expect(parcelInLink(frozen('link.txt'))).toEqual({ kind, body });
});

test('a version 1 loop still opens, from its blocks and from its mixes', () => {
  const frames = frozen('frames.txt').trim().split('\n');
  for (const order of [frames, frames.toReversed()]) {
    const { parcel } = order.reduce(
      (before, frame) => (before.parcel ? before : fromCamera(frame, before.collection)),
      {},
    );
    expect(parcel).toEqual({ kind, body });
  }
});
