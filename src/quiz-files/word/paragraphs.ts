import { shifted } from '../html.ts';
import type { TypedLine } from '../typed/shapes.ts';
import { attribute, childrenOf, elements, firstElement, textOf } from '../xml.ts';
import type { Element } from '../xml.ts';
import type { Zip } from '../zipped/unzip.ts';
import { byAttribute, numberer, valueOf } from './numbering.ts';

export type Paragraph = Pick<TypedLine, 'words' | 'stresses' | 'isHeading'>;

/** Stands for a formula or a symbol that text cannot hold. */
export const UNREAD = '\ufffc';

const LEFT_OUT = new Set([
  'del',
  'moveFrom',
  'Fallback',
  'pPr',
  'rPr',
  'rt',
  'txbxContent',
  'instrText',
  'delText',
]);
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Word keeps these fonts' glyphs by number. */
const SYMBOLS = new Map(
  Object.entries({
    Wingdings: { FC: '✓', FE: '☑', FD: '☒', FB: '✗', A8: '☐', '6F': '☐', E0: '→' },
    Symbol: { B4: '×', B8: '÷', B0: '°', '2D': '−', '70': 'π', AE: '→', B7: '•' },
  }).flatMap(([font, glyphs]) =>
    Object.entries(glyphs).map(([code, sign]) => [`${font} ${code}`, sign] as const),
  ),
);
const OFF = /^(?:0|false|off|none|auto|white)$/;
const DEEPEST_STYLE = 10;

/** Text that was pasted from the web comes in many greys, and none of them means anything. */
function isGrey(colour: string): boolean {
  const levels = /^(\w\w)(\w\w)(\w\w)$/
    .exec(colour)
    ?.slice(1)
    .map((level) => parseInt(level, 16));
  return levels !== undefined && Math.max(...levels) - Math.min(...levels) < 40;
}

/** Gives the function that turns each paragraph in turn into its lines. `place` gives a picture its character. */
export function paragraphReader(
  zip: Zip,
  place: (drawing: Element) => string,
): (paragraph: Element) => Paragraph[] {
  const styles = byAttribute(elements(zip.text('word/styles.xml'), 'style'), 'styleId');
  const labelOf = numberer(zip.text('word/numbering.xml'));
  const inherited = (id: string, depth = 0): Element[] => {
    const style = depth < DEEPEST_STYLE && styles.get(id);
    return style ? [style, ...inherited(valueOf(style, 'basedOn'), depth + 1)] : [];
  };
  /** Properties as they are now: a tracked change keeps the old ones inside them. */
  const propertiesOf = (element: Element, name: string): Element[] =>
    childrenOf(element, name).map((own) => ({
      ...own,
      children: own.children.filter((child) => typeof child !== 'string' && !child.name.endsWith('Change')),
    }));

  function* runsIn(node: Element, formats: Element[]): Generator<{ words: string; styles: string[] }> {
    for (const child of node.children) {
      if (typeof child === 'string' || LEFT_OUT.has(child.name)) continue;
      if (child.name === 'oMath') yield { words: formulaOf(child), styles: [] };
      else if (child.name !== 'r') yield* runsIn(child, formats);
      else {
        const own = propertiesOf(child, 'rPr');
        const all = [...own, ...inherited(valueOf(own[0], 'rStyle')), ...formats];
        const has = (name: string): string => {
          const found = all.map((each) => firstElement(each, name)).find(Boolean);
          const value = attribute(found, name === 'shd' ? 'fill' : 'val');
          return found && !OFF.test(value) && !isGrey(value)
            ? `${name} ${value.replace(/^(?:1|true)$/, '')}`
            : '';
        };
        const [words, shift] = [has('vanish') ? '' : textIn(child), has('vertAlign')];
        yield {
          words: /script/.test(shift) ? shifted(words, /super/.test(shift) ? 'up' : 'down') : words,
          styles: ['b', 'u', 'highlight', 'shd', 'color'].map(has).filter(Boolean),
        };
      }
    }
  }

  function textIn(node: Element | string): string {
    if (typeof node === 'string' || LEFT_OUT.has(node.name)) return '';
    if (node.name === 't') return textOf(node).replaceAll('\n', ' ');
    if (/^(?:drawing|pict|object)$/.test(node.name)) return place(node);
    if (node.name === 'sym')
      return (
        SYMBOLS.get(`${attribute(node, 'font')} ${attribute(node, 'char').slice(-2).toUpperCase()}`) ?? UNREAD
      );
    return CHARACTERS.get(node.name) ?? node.children.map(textIn).join('');
  }

  return (paragraph) => {
    const own = propertiesOf(paragraph, 'pPr');
    const style = valueOf(own[0], 'pStyle');
    const formats = inherited(style);
    const runs = [...runsIn(paragraph, formats)];
    if (firstElement(own[0], 'del', 'moveFrom') && runs.every(({ words }) => !words)) return [];

    const isHeading = formats.some((each) => /^(?:heading \d|title)$/i.test(valueOf(each, 'name')));
    const lines = [
      {
        words: labelOf([...own, ...formats], style),
        stresses: [] as Required<Paragraph>['stresses'],
        isHeading,
      },
    ];
    // Word cuts a word into runs at will, so neighbours in one style are joined again.
    let open = new Map<string, { words: string }>();
    for (const run of runs)
      run.words.split('\n').forEach((words, at) => {
        if (at > 0) [open] = [new Map(), lines.push({ words: '', stresses: [], isHeading })];
        const line = lines.at(-1) as (typeof lines)[number];
        line.words += words;
        if (words.trim()) for (const name of open.keys()) if (!run.styles.includes(name)) open.delete(name);
        for (const name of words.trim() ? run.styles.filter((each) => !open.has(each)) : []) {
          const stress = { style: name, words: '' };
          open.set(name, stress);
          line.stresses.push(stress);
        }
        for (const stress of open.values()) stress.words += words;
      });
    return lines;
  };
}

/** Fractions, powers and roots on one line. Dropping their layout would make 12 of ½. */
function formulaOf(node?: Element | string): string {
  if (typeof node !== 'object' || node.name.endsWith('Pr') || node.name === 'del') return '';
  const part = (name: string): string => formulaOf(childrenOf(node, name)[0]);
  const term = (name: string): string => part(name).replace(/^.*[^\p{L}\p{N}.].*$/su, '($&)');
  if (node.name === 't') return textOf(node);
  if (node.name === 'f') return `${term('num')}/${term('den')}`;
  if (node.name === 'sSup') return part('e') + shifted(part('sup'), 'up');
  if (node.name === 'sSub') return part('e') + shifted(part('sub'), 'down');
  if (node.name === 'rad') return `${shifted(part('deg'), 'up')}√${term('e')}`;
  if (node.name === 'd')
    return (valueOf(node, 'begChr') || '(') + part('e') + (valueOf(node, 'endChr') || ')');
  if (!/^(?:oMath|r|e|num|den|sup|sub|deg|ins|func|fName|bookmark\w+)$/.test(node.name)) return UNREAD;
  // A whole number stands apart from its fraction.
  const spaced = (text: string, child: Element | string): string =>
    text +
    (/\d/.test(text.slice(-1)) && typeof child === 'object' && child.name === 'f' ? ' ' : '') +
    formulaOf(child);
  return node.children.reduce(spaced, '');
}
