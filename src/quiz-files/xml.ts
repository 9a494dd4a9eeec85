import { decodeXML } from 'entities/decode';
import { t } from './text.ts';
import { UnusableFileError } from './unusable-file.ts';

export interface Element {
  /** Without its namespace prefix. */
  name: string;
  /** As written: read one with `attribute`. */
  attributes: string;
  /** Elements and decoded text, in order. */
  children: (Element | string)[];
}

/** Anything deeper is laid out flat, so code that walks the elements may call itself. */
const DEEPEST = 100;
/** The most tags that are held in memory at once. */
const LARGEST = 1_000_000;
/** CDATA, a comment, an instruction, or a tag. A tag holds no second "<", which keeps the search linear. */
const MARKUP =
  /<(?:!\[CDATA\[([^]*?)(?:\]\]>|$)|!--[^]*?(?:-->|$)|[?!][^<>]*>|(\/?)(?:[\w.-]+:)?([\w.-]+)(?=[\s/>])([^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*){0,500})>)/g;

/** The outermost elements with one of these names. From text, each is built only when it is asked for. */
export function* elements(source: string | Element | undefined, ...names: string[]): Generator<Element> {
  if (typeof source === 'string') return yield* parse(source, names);
  for (const child of source?.children ?? []) {
    if (typeof child === 'string') continue;
    if (names.includes(child.name)) yield child;
    else yield* elements(child, ...names);
  }
}

export function firstElement(source: string | Element | undefined, ...names: string[]): Element | undefined {
  const [first] = elements(source, ...names);
  return first;
}

/** Only those directly inside it. */
export function childrenOf(parent: Element | undefined, name: string): Element[] {
  return (parent?.children ?? []).filter(
    (child): child is Element => typeof child !== 'string' && child.name === name,
  );
}

/** All the text inside it, at any depth. */
export function textOf(node: Element | string = ''): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

const finders = new Map<string, RegExp>();

/** With any namespace prefix, or '' if there is none. */
export function attribute(element: Element | undefined, name: string): string {
  if (!finders.has(name)) finders.set(name, new RegExp(`[\\s:]${name}\\s*=\\s*(["'])([^]*?)\\1`));
  return decodeXML(finders.get(name)?.exec(element?.attributes ?? '')?.[2] ?? '');
}

/** An element that is never closed is not given. */
function* parse(xml: string, names: string[]): Generator<Element> {
  const open: Element[] = [];
  let [at, size] = [0, 0];
  for (const found of xml.matchAll(MARKUP)) {
    const [markup, literal, closes, name, attributes = ''] = found;
    const siblings = open[Math.min(open.length, DEEPEST) - 1]?.children;
    if (found.index > at) siblings?.push(decodeXML(xml.slice(at, found.index)));
    if (literal) siblings?.push(literal);
    at = found.index + markup.length;
    if (!name || (!siblings && !names.includes(name))) continue;
    size = siblings ? size + 1 : 0;
    if (size > LARGEST) throw new UnusableFileError(t('xml.tooLarge'));
    if (!closes) {
      const element: Element = { name, attributes, children: [] };
      siblings?.push(element);
      open.push(element);
    }
    const closed = closes || attributes.endsWith('/') ? open.pop() : undefined;
    if (closed && open.length === 0) yield closed;
  }
}
