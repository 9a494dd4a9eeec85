import { afterEach, describe, expect, test, vi } from 'vitest';
import { messages } from '../../src/build/messages.ts';

const english = {
  won: "{name} won {count, plural, one {# coin} other {# coins}}. That's all.",
  line: 'Line {line, number, ::group-off} of {lines, number}',
  braces: "Write '{'name'}', and don''t forget.",
};
const compile = (source) =>
  JSON.parse(messages().transform.handler(JSON.stringify(source), 'a.en.json').code);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.doUnmock('icu-minify/compile');
});

describe.each(['as written', 'as built'])('a message %s', (form) => {
  async function translatorOn(deviceLanguage) {
    const isBuilt = form === 'as built';
    vi.resetModules();
    vi.stubGlobal('navigator', { languages: [deviceLanguage] });
    if (isBuilt) vi.doMock('icu-minify/compile', () => ({ default: (compiled) => compiled }));
    const { catalogue } = await import('../../src/i18n/catalogue.ts');
    return catalogue(isBuilt ? compile(english) : english);
  }

  test('takes plurals, and leaves what a user typed as it is', async () => {
    const t = await translatorOn('en-GB');
    expect(t('won', { name: 'Ada', count: 1 })).toBe("Ada won 1 coin. That's all.");
    expect(t('won', { name: '{count} # <b>\\x41', count: 1200 })).toBe(
      "{count} # <b>\\x41 won 1,200 coins. That's all.",
    );
    expect(t('braces')).toBe("Write {name}, and don't forget.");
  });

  test('groups digits as the device does, unless it says not to', async () => {
    const t = await translatorOn('en-IN');
    expect(t('won', { name: 'Ada', count: 123456 })).toBe("Ada won 1,23,456 coins. That's all.");
    expect(t('line', { line: 123456, lines: 234567 })).toBe('Line 123456 of 2,34,567');
  });
});

test('the build names a message that is not ICU', () => {
  expect(() => compile({ broken: 'Hello {name' })).toThrow('a.en.json: "broken" is not an ICU message');
});
