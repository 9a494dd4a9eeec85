import { expect, test } from 'vitest';
import { attribute, childrenOf, elements, firstElement, textOf } from '../../src/quiz-files/xml.ts';

test('nested elements and mixed text come in order, without their prefixes', () => {
  const xml = '<?xml version="1.0"?><w:body><w:p>a<w:p>b</w:p>c<w:br/></w:p><w:p/></w:body>';
  const [outer, ...others] = elements(xml, 'p');
  expect(outer.children.map((child) => child.name ?? child)).toEqual(['a', 'p', 'c', 'br']);
  expect(textOf(outer)).toBe('abc');
  expect(others).toHaveLength(1);
  expect(childrenOf(firstElement(xml, 'body'), 'p')).toHaveLength(2);
});

test('CDATA is literal, comments are dropped and entities are decoded once', () => {
  const xml = '<!-- <t>no</t> --><t>&amp;lt; <![CDATA[<t>&amp;</t>]]><!-- </t> -->&#x41;</t>';
  expect(Array.from(elements(xml, 't'), textOf)).toEqual(['&lt; <t>&amp;</t>A']);
});

test('an attribute may hold ">" and the other kind of quote', () => {
  const element = firstElement(`<f r:id = 'a"b' code="[>1]&quot;x&quot;" />`, 'f');
  expect(['id', 'code', 'none'].map((name) => attribute(element, name))).toEqual(['a"b', '[>1]"x"', '']);
});

test('an element too large to hold is refused', () => {
  expect(() => firstElement(`<r>${'<c/>'.repeat(1_000_001)}</r>`, 'r')).toThrow(/too large/);
});

test('nesting of any depth keeps its text and does not overflow the stack', () => {
  const xml = `<r>${'<s>a'.repeat(100_000)}${'</s>'.repeat(100_000)}b</r>`;
  expect(textOf(firstElement(xml, 'r'))).toBe(`${'a'.repeat(100_000)}b`);
});

test.each(['<r><a', '<r><![CDATA[', '<r><!--', '<r a="'])(
  '%s, repeated and never closed, gives nothing',
  (part) => {
    expect([...elements(part.repeat(100_000), 'r')]).toEqual([]);
  },
);
