import { own } from '../../lib/records.ts';
import { shifted } from '../html.ts';
import type { TypedLine } from '../typed/shapes.ts';
import { attribute, childrenOf, elements, firstElement, textOf, type Element } from '../xml.ts';
import type { Zip } from '../zipped/unzip.ts';
import { formulaOf, UNREAD } from './formulas.ts';
import { byAttribute, numberer, valueOf } from './numbering.ts';

export type Paragraph = Pick<TypedLine, 'words' | 'emphases' | 'isHeading'>;

/** Deletions, a second copy for old versions, properties, pronunciation guides and text boxes. */
const LEFT_OUT = /^(?:del|moveFrom|Fallback|pPr|rPr|rt|txbxContent)$/;
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Word keeps these fonts' glyphs by number. */
const SYMBOLS = {
  Wingdings: { FC: '✓', FE: '☑', FD: '☒', FB: '✗', A8: '☐', '6F': '☐', E0: '→' },
  Symbol: { B4: '×', B8: '÷', B0: '°', '2D': '−', '70': 'π', AE: '→', B7: '•' },
};
const OFF = /^(?:0|false|off|none|auto|white)$/;
const EMPHASES = ['b', 'u', 'highlight', 'shd', 'color'];
const DEEPEST_STYLE = 10;
const MOST_STYLES = 10;

/** A piece of text that is all in the same styles. */
interface Run {
  words: string;
  styles: string[];
}

/** Text that was pasted from the web comes in many greys, and none of them means anything. */
function isGrey(colour: string): boolean {
  const levels = colour.match(/\w\w/g)?.map((level) => parseInt(level, 16)) ?? [];
  return levels.length === 3 && Math.max(...levels) - Math.min(...levels) < 40;
}

/** Gives the function that turns each paragraph in turn into its lines. `place` gives a picture its character. */
export function paragraphReader(zip: Zip, place: (drawing: Element) => string): (p: Element) => Paragraph[] {
  const styles = byAttribute(elements(zip.text('word/styles.xml'), 'style'), 'styleId');
  const labelOf = numberer(zip.text('word/numbering.xml'));
  const inherited = (id: string, depth = 0): Element[] => {
    const style = depth < DEEPEST_STYLE && styles.get(id);
    return style ? [style, ...inherited(valueOf(style, 'basedOn'), depth + 1)] : [];
  };

  function runsIn(node: Element | string, formats: Element[]): Run[] {
    if (typeof node === 'string' || LEFT_OUT.test(node.name)) return [];
    if (node.name === 'oMath') return [{ words: formulaOf(node), styles: [] }];
    if (node.name !== 'r') return node.children.flatMap((child) => runsIn(child, formats));
    const direct = propertiesOf(node, 'rPr');
    const all = [...direct, ...inherited(valueOf(direct[0], 'rStyle')), ...formats];
    const [words, shift] = [styleIn(all, 'vanish') ? '' : textIn(node), styleIn(all, 'vertAlign')];
    const shown = /script/.test(shift) ? shifted(words, /super/.test(shift) ? 'up' : 'down') : words;
    return [{ words: shown, styles: EMPHASES.flatMap((name) => styleIn(all, name) || []) }];
  }

  function textIn(node: Element | string): string {
    if (typeof node === 'string' || LEFT_OUT.test(node.name)) return '';
    if (node.name === 't') return textOf(node).replaceAll('\n', ' ');
    if (/^(?:drawing|pict|object)$/.test(node.name)) return place(node);
    if (node.name !== 'sym') return CHARACTERS.get(node.name) ?? node.children.map(textIn).join('');
    const font: Record<string, string> = own(SYMBOLS, attribute(node, 'font')) ?? {};
    return own(font, attribute(node, 'char').slice(-2).toUpperCase()) ?? UNREAD;
  }

  return (paragraph) => {
    const direct = propertiesOf(paragraph, 'pPr');
    const style = valueOf(direct[0], 'pStyle');
    const formats = inherited(style);
    const runs = runsIn(paragraph, formats);
    const text = runs.map(({ words }) => words).join('');
    if (!text && firstElement(direct[0], 'del', 'moveFrom')) return [];
    const isHeading = formats.some((each) => /^(?:heading \d|title)$/i.test(valueOf(each, 'name')));
    const emphases = emphasesIn(runs);
    const lines = (labelOf([...direct, ...formats], style) + text).split('\n');
    return lines.map((words, at) => ({
      words,
      isHeading,
      emphases: emphases.flatMap((each) => each[at] ?? []),
    }));
  };
}

/** Properties as they are now: a tracked change keeps the old ones inside them. */
function propertiesOf(element: Element, name: string): Element[] {
  const isCurrent = (child: Element | string): boolean =>
    typeof child !== 'string' && !/Change$/.test(child.name);
  return childrenOf(element, name).map((found) => ({ ...found, children: found.children.filter(isCurrent) }));
}

/** The first setting of a property, such as "color FF0000", or '' if it is off. */
function styleIn(properties: Element[], name: string): string {
  const found = properties.map((each) => firstElement(each, name)).find(Boolean);
  const value = attribute(found, name === 'shd' ? 'fill' : 'val');
  return found && !OFF.test(value) && !isGrey(value) ? `${name} ${value.replace(/^(?:1|true)$/, '')}` : '';
}

/** Each style's stretches, line by line. Word cuts a word into runs at will, so neighbours are joined again. */
function emphasesIn(runs: Run[]): Paragraph['emphases'][][] {
  return [...new Set(runs.flatMap(({ styles }) => styles))].slice(0, MOST_STYLES).map((style) => {
    const kept = runs.map(({ words, styles }) =>
      styles.includes(style) ? words : words.replace(/\S+/g, '\0'),
    );
    const lines = kept.join('').split('\n');
    return lines.map((line) => line.split('\0').flatMap((words) => (words.trim() ? { style, words } : [])));
  });
}
