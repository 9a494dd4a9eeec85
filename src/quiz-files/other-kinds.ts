import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { t } from './text.ts';
import { UnusableFileError } from './unusable-file.ts';

const OPENING = 4096;

const SIGNATURES = [
  [/^%PDF-/, 'pdf'],
  [/^\xd0\xcf.\xe0/, 'oldOffice'],
  [/^\{\\rtf/, 'richText'],
] as const;

/** It opens with a key, indents another, and has a list. Typed text would give its labels capitals. */
const YAML_SIGNS = [
  /^(- +)?[\p{L}_][\p{L}\w-]*:\s/u,
  /^ +[\p{Ll}_]\w*:( |$)/mu,
  /^ *- +[\p{Ll}_]\w*: |^ +[\p{Ll}_]\w+: *(\n *- |\[)/mu,
];

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;

/** Refuses by name a file that is not plain text. */
export function refuseBinary(bytes: Uint8Array, encoding: string): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, kind] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (kind) throw new UnusableFileError(t(`otherKind.${kind}`));
  const opening = legacyHookDecode(bytes.subarray(0, OPENING), encoding);
  const controls = opening.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  if (controls > 2 && controls > opening.length / 25) throw new UnusableFileError(t('otherKind.binary'));
}

/** Refuses by name the languages that the readers of plain text would make nonsense of. */
export function refuseMarkup(content: string): undefined {
  const opening = content.trimStart().slice(0, OPENING);
  if (/^<(\?xml|!doctype html|html)/i.test(opening)) throw new UnusableFileError(t('otherKind.markup'));
  const isYaml = YAML_SIGNS.every((sign) => sign.test(opening.replace(/^(#.*|---)$/gm, '').trimStart()));
  if (isYaml) throw new UnusableFileError(t('otherKind.yaml'));
}
