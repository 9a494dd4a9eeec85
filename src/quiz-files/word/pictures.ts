import type { Picture } from '../../../machines/shared/deck.ts';
import type { Draft } from '../draft.ts';
import { optionTexts } from '../question.ts';
import { t } from '../text.ts';
import { attribute, firstElement, type Element } from '../xml.ts';
import { linksOf, picturesIn } from '../zipped/parts.ts';
import type { Zip } from '../zipped/unzip.ts';
import { UNREAD } from './formulas.ts';

/** While its line is read, each picture is a private character. */
const FIRST_CODE = 0xf0000;
const PLACED = /[\u{f0000}-\u{10ffff}]/gu;

export const withoutPictures = (words: string): string =>
  words.replace(PLACED, '').replace(/ {2,}/g, ' ').trim();

interface Pictures {
  images: Map<string, string>;
  place: (drawing: Element) => string;
  within: (words: string) => Picture[];
  /** Moves the pictures out of a draft's text, and skips it if one cannot be shown. */
  settle: (draft: Draft) => Draft;
}

export function picturesOfDocument(zip: Zip): Pictures {
  const links = linksOf(zip, 'word/document.xml');
  const { images, pictureOf } = picturesIn(zip);
  const placed: Picture[] = [];

  const place = (drawing: Element): string => {
    const image = firstElement(drawing, 'blip', 'imagedata');
    // A text box is read as text, and a ruled line is nothing.
    const isRule = attribute(firstElement(drawing, 'rect'), 'hr');
    if (!image && (isRule || firstElement(drawing, 'txbxContent'))) return '';
    const part = links.get(attribute(image, 'embed') || attribute(image, 'id')) ?? '';
    const about = firstElement(drawing, 'docPr', 'shape');
    const description = attribute(about, 'descr') || attribute(about, 'alt') || attribute(about, 'title');
    // Word fills a description in with the picture's address, or signs the one that it makes up.
    const own = description.replace(/\n\n.*/s, '').replace(/^.*\.(?:png|jpe?g|gif|webp)$/is, '');
    return String.fromCodePoint(FIRST_CODE + ((placed.push(pictureOf(part, own)) - 1) & 0x1ffff));
  };
  const within = (words: string): Picture[] =>
    (words.match(PLACED) ?? []).flatMap((code) => placed[(code.codePointAt(0) ?? 0) - FIRST_CODE] ?? []);

  const settle = (draft: Draft): Draft => {
    const { question, options, back, explanation } = draft;
    const [onQuestion = [], ...onOptions] = [question, ...options].map(within);
    const all = [onQuestion, ...onOptions];
    const shown = {
      ...draft,
      question: withoutPictures(question) || (draft.problem ? (onQuestion[0]?.description ?? '') : ''),
      picture: onQuestion[0],
      options: options.map(withoutPictures),
      ...(onOptions.flat().length > 0 && { optionPictures: onOptions.map(([first]) => first) }),
      back: back && withoutPictures(back),
      explanation: explanation && withoutPictures(explanation),
    };
    const texts = optionTexts(shown);
    const problem =
      (all.flat().some(({ image }) => !images.get(image)) && t('skipped.noPicture')) ||
      (all.some(({ length }) => length > 1) && t('skipped.picturesInOnePlace')) ||
      ([question, back, ...options].join().includes(UNREAD) && t('skipped.unreadFormula')) ||
      undefined;
    const right = draft.right?.map((option) => texts[options.indexOf(option)] ?? option);
    return { ...shown, right, problem: draft.problem ?? problem };
  };
  return { images, place, within, settle };
}
