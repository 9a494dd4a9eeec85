import { attribute, childrenOf, elements, firstElement, type Element } from '../xml.ts';

/** Any format that is not here counts in digits, which an answer in its letters still matches by position. */
const LETTERS = [
  [/Letter$/, [...'abcdefghijklmnopqrstuvwxyz']],
  [/Roman$/, 'i ii iii iv v vi vii viii'.split(' ')],
  [/^russian/, [...'абвгдежзик']],
  [/^arabicAbjad/, [...'أبجدهوزح']],
  [/^arabicAlpha/, [...'أبتثجحخد']],
  [/^hebrew2/, [...'אבגדהוזח']],
  [/^hindiVowels/, [...'कखगघङच']],
  [/^thaiLetters/, [...'กขคงจฉ']],
  [/^ganada/, [...'가나다라마바사아']],
  [/^chosung/, [...'ㄱㄴㄷㄹㅁ']],
  [/^aiueo/, [...'アイウエオカキク']],
  [/^decimalEnclosedCircle/, [...'①②③④⑤⑥⑦⑧⑨⑩']],
] as const;
const LEVELS = 9;

export const valueOf = (parent: Element | undefined, name: string): string =>
  attribute(firstElement(parent, name), 'val');

export const byAttribute = (all: Iterable<Element>, name: string): Map<string, Element> =>
  new Map(Array.from(all, (element) => [attribute(element, name), element]));

function spelt(count: number, level?: Element): string {
  const format = valueOf(level, 'numFmt');
  const label = LETTERS.find(([name]) => name.test(format))?.[1][count - 1] ?? String(count);
  return /upper/i.test(format) ? label.toUpperCase() : label;
}

/** Gives the function that labels each paragraph in turn, from its own properties and then those of its styles. */
export function numberer(xml: string): (properties: Element[], style: string) => string {
  const abstracts = [...elements(xml, 'abstractNum')];
  const byId = byAttribute(abstracts, 'abstractNumId');
  const byStyle = new Map(abstracts.map((each) => [valueOf(each, 'styleLink'), each]));
  const lists = byAttribute(elements(xml, 'num'), 'numId');
  // Lists that share a definition count on from each other, unless they say where to start.
  const counts = new Map<Element, number[]>();
  const restarted = new Set<Element>();

  return (properties, style) => {
    const setting = (name: string): string | undefined =>
      properties.map((each) => valueOf(each, name)).find(Boolean);
    const list = lists.get(setting('numId') ?? '');
    const own = byId.get(valueOf(list, 'abstractNumId'));
    const link = attribute(childrenOf(own, 'numStyleLink')[0], 'val');
    const definition = link ? byStyle.get(link) : own;
    if (!list || !definition) return '';
    const levels = childrenOf(definition, 'lvl');
    const styled = levels.findIndex((level) => style && valueOf(level, 'pStyle') === style);
    const depth = Math.min(Number(setting('ilvl') ?? Math.max(styled, 0)) || 0, LEVELS - 1);
    const override = byAttribute(childrenOf(list, 'lvlOverride'), 'ilvl').get(`${depth}`);
    const level = firstElement(override, 'lvl') ?? levels[depth];

    const restart = valueOf(override, 'startOverride');
    const count = counts.get(definition)?.slice(0, depth + 1) ?? [];
    const last = override && restart && !restarted.has(override) ? undefined : count[depth];
    count[depth] = last === undefined ? Number(restart || valueOf(level, 'start') || 1) : last + 1;
    counts.set(definition, count);
    if (override) restarted.add(override);

    const format = valueOf(level, 'numFmt');
    if (format === 'none') return '';
    if (format === 'bullet') return `${/[☐☑☒✓✔]/.exec(valueOf(level, 'lvlText'))?.[0] ?? '•'} `;
    // Only its own level tells a question or an option from its neighbours, so "1.2" is cut down to "2.".
    const text = valueOf(level, 'lvlText')
      .slice(0, 40)
      .replace(/^.*%\d\W?(?=%\d)/, '');
    const label = text.replace(/%\d$/, '$&.').replace(/%\d/, spelt(count[depth], level));
    return label && `${label} `;
  };
}
