import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale } from '../../i18n/language.ts';
import { languageProblem } from '../../quiz-files/native-extras.ts';
import { t } from '../text.ts';
import { Fold } from './Fold.tsx';

/** Those that devices commonly have a voice for. */
const COMMON = (
  'af ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gl gu he hi hr hu id is it ja kn ko lt lv ml mr ms ' +
  'nb nl pa pl pt pt-BR ro ru sk sl sq sr sv sw ta te th tr uk ur vi zh'
).split(' ');

interface LanguageFieldProps {
  /** Empty if the deck does not say. */
  language: string;
  onChange: (language: string) => void;
}

/** The common languages, the device's, and the one that the deck was opened with, by name. */
function languagesWith(opened: string): { tag: string; name: string }[] {
  const names = new Intl.DisplayNames(locale(), { type: 'language' });
  const { compare } = new Intl.Collator(locale());
  const own = navigator.languages.map((tag) => tag.replace(/-.*/, ''));
  // A device may give something that is no language tag, such as "C".
  return [...new Set([...COMMON, ...own, opened])]
    .filter((tag) => !languageProblem(tag))
    .map((tag) => ({ tag, name: names.of(new Intl.Locale(tag).baseName) ?? tag }))
    .sort((a, b) => compare(a.name, b.name));
}

export function LanguageField({ language, onChange }: LanguageFieldProps): VNode {
  const [languages] = useState(() => languagesWith(language));
  return (
    <div class="card">
      <Fold title={t('editor.language')} startsOpen={language !== ''}>
        <select
          aria-label={t('editor.languageOfQuestions')}
          value={language}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          <option value="">{t('editor.noLanguage')}</option>
          {languages.map(({ tag, name }) => (
            <option value={tag}>{name}</option>
          ))}
        </select>
        <small>{t('editor.languageUse')}</small>
      </Fold>
    </div>
  );
}
