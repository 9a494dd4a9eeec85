import { clip } from '../clip.ts';
import { checkEntryCount, type Draft, type ParsedFile } from '../draft.ts';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';
import { attribute, childrenOf, elements, textOf, type Element } from '../xml.ts';
import { categoryIn, explains, fromChoices, moodleText, type MoodleText } from './moodle-question.ts';

const OTHER_TYPES = ['essay', 'numerical', 'matching', 'description', 'cloze'] as const;

const child = (parent: Element | undefined, name: string): Element | undefined => childrenOf(parent, name)[0];

export function readMoodle(content: string): ParsedFile | undefined {
  if (!/^\s*</.test(content) || !/<quiz[\s>]/.test(content) || !/<questiontext[\s>]/.test(content))
    return undefined;
  if (!content.includes('</quiz>')) throw new UnusableFileError(t('file.xmlEndsEarly'));
  const drafts: Draft[] = [];
  const images = new Map<string, string>();
  let category: string | undefined;
  let unseen = content.replace(/<!--[^]*?(?:-->|$)/g, '').match(/<question\s/g)?.length ?? 0;
  for (const question of elements(content, 'question')) {
    const place = { unit: 'question', number: drafts.length + 1 } as const;
    // A tag that is never closed swallows the questions after it.
    const parts = [...elements(question, 'question')];
    if (parts.length > 0 && !child(question, 'subquestions')) break;
    unseen -= 1 + parts.length;
    if (attribute(question, 'type') === 'category')
      category = categoryIn(textOf(child(question, 'category')));
    else checkEntryCount(drafts.push({ place, category, ...readQuestion(question, images) }));
  }
  if (unseen > 0) throw new UnusableFileError(t('file.badXml', { number: drafts.length + 1 }));

  // Short answers make fair wrong options for each other only in a file that is all flash cards.
  const hasChoices = drafts.some(({ options }) => options.length > 0);
  const problem = t('skipped.otherType.shortAnswer');
  const settle = (draft: Draft): Draft => (hasChoices && 'back' in draft ? { ...draft, problem } : draft);
  return { format: 'moodle', drafts: drafts.map(settle), images };
}

function readQuestion(element: Element, images: Map<string, string>): Omit<Draft, 'place'> {
  const type = attribute(element, 'type');
  const stem = child(element, 'questiontext');
  const format = attribute(stem, 'format') || 'moodle_auto_format';
  const read = (holder?: Element, usual = format): MoodleText =>
    moodleText(
      markupOf(child(holder, 'text')),
      attribute(holder, 'format') || usual,
      images,
      filesIn(holder),
    );
  const { words, picture, problem } = read(stem);
  // Moodle 1.9 kept a question's picture apart from its text.
  const lacking = textOf(child(element, 'image')).trim() ? t('skipped.needsPicture') : undefined;
  const choices = childrenOf(element, 'answer').map((answer) => ({
    ...read(answer, type === 'multichoice' ? format : 'plain'),
    weight: parseFloat(attribute(answer, 'fraction')) || 0,
    feedback: read(child(answer, 'feedback')).words,
  }));

  let found: Partial<Draft>;
  if (type === 'multichoice') {
    const keepOrder = /^\s*(false|0)\s*$/i.test(textOf(child(element, 'shuffleanswers')));
    found = { ...fromChoices(choices), keepOrder };
  } else if (type === 'truefalse') {
    const spell = (word: string): string =>
      /^true$/i.test(word) ? t('true') : /^false$/i.test(word) ? t('false') : word;
    found = fromChoices(choices.map((choice) => ({ ...choice, words: spell(choice.words) })));
    found.explanation ??= choices.map(({ feedback }) => feedback).find(explains);
  } else if (type === 'shortanswer') {
    // In an accepted answer, * stands for any letters.
    found = {
      back: choices.find((choice) => choice.weight >= 100 && !choice.words.includes('*'))?.words ?? '',
    };
  } else {
    const known = OTHER_TYPES.find((name) => name === type);
    found = {
      problem: known ? t(`skipped.otherType.${known}`) : t('skipped.namedType', { type: clip(type) }),
    };
  }
  return {
    question: words || (picture ? t('whatIsThis') : ''),
    picture,
    options: [],
    ...found,
    explanation: read(child(element, 'generalfeedback')).words || found.explanation,
    problem: found.problem ?? problem ?? lacking,
  };
}

/** Files made by hand leave their HTML unescaped, so that it arrives as elements. */
function markupOf(element?: Element): string {
  const written = (element?.children ?? []).map((node) =>
    typeof node === 'string' ? node : `<${node.name}${node.attributes}>${markupOf(node)}</${node.name}>`,
  );
  return written.join('');
}

function filesIn(holder?: Element): Map<string, string> {
  return new Map(
    childrenOf(holder, 'file').map((file) => {
      const name = attribute(file, 'name');
      const kind = /\w*$/.exec(name.slice(-5).toLowerCase())?.[0].replace('jpg', 'jpeg');
      return [(attribute(file, 'path') || '/') + name, `data:image/${kind};base64,${textOf(file)}`];
    }),
  );
}
