import { shifted } from '../html.ts';
import { childrenOf, textOf, type Element } from '../xml.ts';
import { valueOf } from './numbering.ts';

/** Stands for a formula or a symbol that text cannot hold. */
export const UNREAD = '\ufffc';

/** Fractions, powers and roots on one line. Dropping their layout would make 12 of ½. */
export function formulaOf(node?: Element | string): string {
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
