import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { compiledIn, messagesIn } from '../../src/build/messages.ts';

const english = {
  won: "{name} won {count, plural, one {# coin} other {# coins}}. That's all.",
  line: 'Line {line, number, ::group-off} of {lines, number}',
  braces: "Write '{'name'}', and don''t forget.",
};

function fileWith(messages, path = 'a.en.json') {
  const folder = mkdtempSync(join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(messages));
  return file.replaceAll('\\', '/');
}

function built(messages) {
  const compiled = compiledIn('en', fileWith(messages));
  return [Object.keys(messages), () => compiled];
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.doUnmock('icu-minify/compile');
});

describe.each(['as written', 'as built'])('a message %s', (form) => {
  async function translatorOn(deviceLanguage) {
    const isBuilt = form === 'as built';
    vi.resetModules();
    vi.stubGlobal('navigator', { languages: [deviceLanguage] });
    if (isBuilt) vi.doMock('icu-minify/compile', () => ({ default: undefined }));
    const { catalogue } = await import('../../src/i18n/catalogue.ts');
    return catalogue(isBuilt ? built(english) : english);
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
  expect(() => built({ broken: 'Hello {name' })).toThrow('a.en.json: "broken" is not an ICU message');
});

test('English stands in for a message that a language lacks', () => {
  const file = fileWith(
    { close: 'Close', brandNew: '{n, plural, one {# toy} other {# toys}}' },
    'src/ui/messages/ui.en.json',
  );
  expect(messagesIn('de', file)).toEqual({
    close: 'Schließen',
    brandNew: '{n, plural, =1 {# toy} other {# toys}}',
  });
});
