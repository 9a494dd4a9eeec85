import type { Picture } from '../../../machines/shared/deck.ts';
import type { Draft } from '../draft.ts';
import { hasMedia, htmlToText, imagesIn, looksLikeHtml, tidyLines } from '../html.ts';
import { optionTexts } from '../question.ts';
import { t } from '../text.ts';

// What GIFT and Moodle XML share: Moodle's kinds of text, and its marks for each choice.

export interface MoodleText {
  words: string;
  picture?: Picture;
  /** Why it cannot be shown whole. */
  problem?: string;
}

export interface WeightedOption extends MoodleText {
  /** The percentage of the marks that it earns. */
  weight: number;
  feedback: string;
}

const EMPHASIS = /(^|[\s(>])(\*{1,3}|_{1,2})([^\s*_](?:[^*_]*[^\s*_])?)\2(?![\w*])/g;

const fromMarkdown = (source: string): string =>
  source
    .replace(/`([^`]+)`/g, (_, code: string) => code.replace(/[<&*_]/g, (sign) => `&#${sign.charCodeAt(0)};`))
    .replace(/!\[([^[\]]*)\]\(([^()\s]*)[^()]*\)/g, '<img alt="$1" src="$2">')
    .replace(EMPHASIS, '$1$3')
    .replace(/\\([*_#.-])/g, '$1');

/** `files` are the `data:` addresses that come with this text, by name. A picture that it shows is added to `images`. */
export function moodleText(
  source: string,
  format: string,
  images: Map<string, string>,
  files?: Map<string, string>,
): MoodleText {
  if (format.startsWith('plain') || (!/^(html|markdown)$/.test(format) && !looksLikeHtml(source)))
    return { words: tidyLines(source) };
  const marked = format === 'markdown' ? fromMarkdown(source) : source;
  const html = format === 'html' ? marked : marked.replaceAll('\n', '<br>');
  const [words, [shown, another]] = [htmlToText(html), imagesIn(html)];
  if (hasMedia(html)) return { words, problem: t('skipped.needsMedia') };
  if (!shown) return { words };
  if (another) return { words, problem: t('skipped.severalPictures') };

  const name = shown.source.startsWith('data:') ? '' : fileName(shown.source);
  const address = name ? files?.get(name) : shown.source;
  if (!address) return { words, problem: t('skipped.needsPicture') };
  // Numbered, since two questions may each have their own "image.png".
  const image = `${images.size + 1}${name}`;
  images.set(image, address.replace(/\s/g, ''));
  return { words, picture: { image, description: shown.description } };
}

/** Moodle writes "@@PLUGINFILE@@/my%20cat.png?time=1" for "/my cat.png". */
function fileName(source: string): string {
  const path = source.replace(/^@@PLUGINFILE@@|\?.*/g, '').replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`path=${path}`).get('path') ?? '';
}

/** Of feedback on one choice, "Yes!" and "Well done!" would be read to a child who got it wrong. */
export const explains = (feedback: string): boolean => feedback.split(' ').length > 3;

export function fromChoices(choices: WeightedOption[]): Pick<Draft, 'options'> & Partial<Draft> {
  const earning = choices.filter(({ weight }) => weight > 0);
  // Several may share the marks, but one option worth only part of them is not a right answer.
  const areShared = earning.length > 1 && earning.every(({ weight }) => weight < 100);
  const isRight = (weight: number): boolean => (areShared ? weight > 0 : weight >= 100);
  const optionPictures = choices.map(({ picture }) => picture);
  const options = optionTexts({ options: choices.map(({ words }) => words), optionPictures });
  return {
    options,
    optionPictures,
    right: choices.flatMap(({ weight }, at) => (isRight(weight) ? (options[at] ?? '') : [])),
    explanation: choices.find(({ weight, feedback }) => isRight(weight) && explains(feedback))?.feedback,
    problem: choices.find(({ problem }) => problem)?.problem,
  };
}

/** The last step of a path such as "$course$/top/Farm", in which "//" is a slash. */
export function categoryIn(path: string): string | undefined {
  const name = path.replaceAll('//', '\0').split('/').at(-1)?.replaceAll('\0', '/').trim();
  return /^(top|\$\w+\$)$/.test(name ?? '') ? undefined : name;
}
