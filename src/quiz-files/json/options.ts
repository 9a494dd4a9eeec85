import { isRecord } from '../../lib/records.ts';
import type { Draft } from '../draft.ts';
import { inLabelOrder, slugOf } from '../fields.ts';
import { isNo, isYes, spellBoolean } from '../flags.ts';
import { separatorWithin, splitCell } from '../table/packed-options.ts';

const TEXT_KEYS =
  /^(?:(?:answer|option|choice)?(?:text|content|body)|answer|option|choice|title|name|caption|description|en)$/;
const FLAG_KEYS = /^(?:is)?(?:correct|right|true)(?:answer|option|choice)?$|^isanswer$/;
const LABEL_KEYS = /^(?:(?:answer|option|choice|a)?id|key|letter|label|value)$/;

type Options = Pick<Draft, 'options' | 'labels' | 'right'>;

/** Numbers and booleans are fine as text. Anything else has none. */
export function scalar(value: unknown): string {
  if (typeof value === 'boolean') return spellBoolean(value);
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** The text of a value that may be wrapped, as in `{ "text": "…" }`. */
export function valueText(value: unknown): string {
  return isRecord(value) ? optionFrom(value).words : scalar(value);
}

interface Option {
  words: string;
  label?: string;
  isRight?: boolean;
}

function optionFrom(item: unknown): Option {
  if (Array.isArray(item) && typeof item[1] === 'boolean')
    return { words: scalar(item[0]), isRight: item[1] };
  if (!isRecord(item)) return { words: scalar(item) };
  const entries = Object.entries(item).map(([key, value]) => ({
    name: slugOf(key),
    value,
    words: scalar(value),
  }));
  const holdsList = entries.some(
    ({ name, value }) => Array.isArray(value) && /option|choice|answer/.test(name),
  );
  const flag =
    // The "correctAnswer" of a whole question, beside its list of options, is no flag.
    entries.find(({ name, words }) => FLAG_KEYS.test(name) && (isYes(words) || isNo(words)) && !holdsList) ??
    entries.find(
      ({ name, value }) => /^(answer|value)$/.test(name) && typeof value === 'boolean' && entries.length > 1,
    );
  const rest = entries.filter((entry) => entry !== flag && entry.words);
  // In { label: "A", value: "Cow" } and { label: "Cow", value: "a" } alike, the single letter is the label.
  const shown =
    rest
      .filter(({ name }) => TEXT_KEYS.test(name))
      .sort((a, b) => Number(/^[a-j]$/i.test(a.words)) - Number(/^[a-j]$/i.test(b.words)))[0] ??
    rest.find(({ name, words }) => name === 'label' && !/^[a-j]$/i.test(words)) ??
    rest.find(({ name }) => name === 'value') ??
    (rest.length === 1 ? rest[0] : undefined);
  const label = rest.find(
    (entry) => entry !== shown && (LABEL_KEYS.test(entry.name) || entry.name === 'option'),
  );
  return {
    words: shown?.words ?? '',
    label: label && slugOf(label.words),
    isRight: flag && isYes(flag.words),
  };
}

/** Options as a list, as an object keyed by label, as an object of flags, or packed into one string. */
export function optionsFrom(value: unknown): Options {
  if (Array.isArray(value)) return gather(value.map(optionFrom));
  if (!isRecord(value)) return { options: splitCell(scalar(value), separatorWithin([scalar(value)])) };
  const entries = Object.entries(value).map(([key, item]) => ({ key, name: slugOf(key), item }));
  const keyedByLabel = entries.every(({ name }) => /^(answer|option|choice)?([a-j]|\d{1,2})$/.test(name));
  const areBooleans = entries.every(({ item }) => typeof item === 'boolean');
  if (areBooleans && !(keyedByLabel && entries.length === 2)) {
    return gather(entries.map(({ key, item }) => ({ words: key, isRight: item === true })));
  }
  const ordered = keyedByLabel ? inLabelOrder(entries) : entries;
  return gather(
    ordered.map(({ name, item }) => ({ ...optionFrom(item), label: /^\d+$/.test(name) ? undefined : name })),
  );
}

function gather(found: Option[]): Options {
  const labels = found.flatMap(({ label }) => label || []);
  const flagged = found.some(({ isRight }) => isRight !== undefined);
  return {
    options: found.map(({ words }) => words),
    labels: labels.length === found.length ? labels : undefined,
    right: flagged ? found.filter(({ isRight }) => isRight).map(({ words }) => words) : undefined,
  };
}
