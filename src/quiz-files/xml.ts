import { decodeXML } from 'entities/decode';

export interface Element {
  attributes: string;
  inner: string;
}

const patterns = new Map<string, RegExp>();

function pattern(source: string): RegExp {
  const known = patterns.get(source) ?? new RegExp(source, 'g');
  patterns.set(source, known);
  return known;
}

/** The elements of one name, with any namespace prefix. A workbook never nests those we read in themselves. */
export function* elements(xml: string, name: string): Generator<Element> {
  const tags = pattern(`<(/?)(?:\\w{1,12}:)?${name}(?=[\\s/>])([^<>]*)>`);
  let open: { attributes: string; start: number } | undefined;
  for (let at = 0; ;) {
    tags.lastIndex = at;
    const tag = tags.exec(xml);
    if (!tag) return;
    at = tags.lastIndex;
    const [, closes, attributes = ''] = tag;
    if (closes) {
      if (open) yield { attributes: open.attributes, inner: xml.slice(open.start, tag.index) };
      open = undefined;
    } else if (attributes.endsWith('/')) yield { attributes, inner: '' };
    else open = { attributes, start: at };
  }
}

export function firstElement(xml: string, name: string): Element | undefined {
  const [first] = elements(xml, name);
  return first;
}

export function attribute({ attributes }: Element, name: string): string {
  const finder = pattern(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  finder.lastIndex = 0;
  const [, double, single] = finder.exec(attributes) ?? [];
  return decodeXML(double ?? single ?? '');
}

/** Text as Excel escapes it: entities, and _x000D_ for what XML cannot hold. */
export function unescapeText(raw: string): string {
  return decodeXML(raw)
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
