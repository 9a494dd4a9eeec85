import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Far enough to reach every plural form that a count in the app can take. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

const flatten = (elements) =>
  elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => flatten(value)),
  ]);

const namesOf = (elements, ...types) =>
  new Set(elements.filter(({ type }) => types.includes(type)).map(({ value }) => value));

const wordsOf = ({ value }) => JSON.stringify(value).toLowerCase();

const showsCount = (plural, form) =>
  flatten(plural.options[form].value).some(
    ({ type, value }) => type === TYPE.pound || (type === TYPE.number && value === plural.value),
  );

/** A plural with only `=0` and `other` picks a sentence, and no word in it follows the number. */
const inflects = ({ type, options }) =>
  type === TYPE.plural && Object.keys(options).some((form) => form !== 'other' && !form.startsWith('='));

function pluralMismatches(plural, language) {
  const rules = new Intl.PluralRules(language);
  const forms = Object.keys(plural.options);
  const counts = COUNTS.filter((count) => !forms.includes(`=${count}`));
  const needed = [...new Set(counts.map((count) => rules.select(count)))];
  // In Russian, `one` is also 21.
  const isForSeveral = (form) =>
    counts.filter((count) => count > 0 && rules.select(count) === form).length > 1;
  return [
    ...needed.filter((form) => !forms.includes(form)).map((form) => `lacks the plural form "${form}"`),
    ...forms
      .filter((form) => !form.startsWith('=') && !rules.resolvedOptions().pluralCategories.includes(form))
      .map((form) => `has the plural form "${form}", which the language does not`),
    ...needed
      .filter((form) => forms.includes(form) && isForSeveral(form))
      .filter((form) => showsCount(plural, 'other') && !showsCount(plural, form))
      .map((form) => `leaves the number out of "${form}", which is for more than one number`),
  ];
}

/** What is wrong with a translation of an English message: nothing, if it can stand in its place. */
export function mismatches(english, translation, language) {
  let own;
  try {
    own = flatten(parse(translation, { ignoreTag: true }));
  } catch (error) {
    return [`is not an ICU message (${error.message})`];
  }
  const source = flatten(parse(english, { ignoreTag: true }));
  const values = [TYPE.argument, TYPE.number, TYPE.plural, TYPE.select];
  const choicesOf = (elements, name) =>
    elements
      .filter(({ type, value }) => type === TYPE.select && value === name)
      .flatMap(({ options }) => Object.keys(options));
  // A script with no capitals has no use for a choice between "Fox" and "fox".
  const isOnlyForCapitals = ({ type, options }) =>
    type === TYPE.select && new Set(Object.values(options).map(wordsOf)).size === 1;
  const needed = source.filter((element) => !isOnlyForCapitals(element));
  const isShown = (elements, name) =>
    elements.some(
      (element) =>
        element.value === name &&
        (element.type === TYPE.plural
          ? showsCount(element, 'other')
          : [TYPE.argument, TYPE.number].includes(element.type)),
    );

  return [
    ...(translation.trim() === '' ? ['is empty'] : []),
    ...[...namesOf(own, ...values)]
      .filter((name) => !namesOf(source, ...values).has(name))
      .map((name) => `has {${name}}, which the English does not`),
    ...[...namesOf(source, ...values)]
      .filter((name) => isShown(source, name) && !isShown(own, name))
      .map((name) => `does not show {${name}}`),
    ...[...namesOf(own, TYPE.number, TYPE.plural)]
      .filter((name) => namesOf(source, TYPE.argument).has(name))
      .filter((name) => !namesOf(source, TYPE.number, TYPE.plural).has(name))
      .map((name) => `treats {${name}} as a number, which it is not`),
    ...[...namesOf(own, TYPE.argument)]
      .filter((name) => !namesOf(source, TYPE.argument).has(name) && namesOf(source, ...values).has(name))
      .map((name) => `shows {${name}} as plain text`),
    ...[...namesOf(needed, TYPE.select)]
      .filter(
        (name) =>
          String([...new Set(choicesOf(source, name))].sort()) !==
          String([...new Set(choicesOf(own, name))].sort()),
      )
      .map((name) => `does not have the same choices of {${name}} as the English`),
    ...own
      .filter(({ type }) => type === TYPE.plural)
      .filter(({ value }) =>
        [...own, ...source].some((element) => element.value === value && inflects(element)),
      )
      .flatMap((plural) => pluralMismatches(plural, language)),
  ];
}
