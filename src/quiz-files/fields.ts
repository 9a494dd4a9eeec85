/** What a column heading or a JSON key is for. */
export type Role =
  | 'question'
  | 'answer'
  | 'option'
  | 'options'
  | 'wrong'
  | 'flag'
  | 'explanation'
  | 'category'
  | 'type'
  | 'picture'
  | 'aside';

export interface Field<Key> {
  key: Key;
  /** The name in lower case, without spaces, accents or hints in brackets. */
  name: string;
  role: Role | undefined;
  /** Lower wins, where several fields could play one role. */
  rank: number;
}

// A name is matched without its accents, and so without Hindi's vowel signs and Arabic's hamza.
const QUESTION =
  '(?:question|pregunta|pergunta|frage|domanda|vraag|pytanie|soal|pertanyaan|cauhoi|вопрос|परशन|सवल|(?:ال)?سوال|enunciado|[题題]目|[问問][题題])';
const ANSWER =
  '(?:answer|ans|respuesta|resposta|antwort|reponse|risposta|antwoord|odpowiedz|jawaban|dapan|ответ|उततर|जवब|(?:ال)?(?:اجابة|جواب)|答案|正解)';
const OPTION =
  '(?:option|opt|choice|alternative|alternativa|opcion|opcao|opzione|optie|choix|proposition|pilihan|variant|вариант|वकलप|(?:ال)?خيار|[选選][项項]|選択肢)';
const EITHER = `(?:${ANSWER}|${OPTION}|response|${ANSWER}${OPTION})`;
const PLURAL = '(?:s|es|en|n)';
const RIGHT =
  '(?:correct[aeo]?|right|true|good|richtige?|bonne|correta|corretta|juiste?|benar|dung|правильныи|正[确確])';
const WRONG =
  '(?:incorrect[aeo]?|wrong|false|fake|bad|other|falsche?|mauvaise|incorreta|distract[oe]r|decoy|foil)';
const LABEL = '(?:[a-j]|\\d{1,3}|one|two|three|four|five|six)';
const POINTER = '(?:index|idx|indices|position|pos|number|num|no|letter|key|id|label)';

/** These name the answer only where nothing else does: a "key" may be an id, a "solution" the working. */
const LAST_RESORT =
  'solution|losung|key|kunci(?:jawaban)?|gabarito|back|definition|meaning|translation|true(?:or)?false';

/** The first pattern that fits a whole name decides, so "incorrect answer" is never taken for "correct answer". */
const NAMES = (
  [
    // Alone, these head the options of a true-or-false table, or nothing we know.
    [undefined, 'true|false|good|bad|others?'],
    ['wrong', `${WRONG}${PLURAL}?${EITHER}?${PLURAL}?${LABEL}?|${EITHER}${PLURAL}?${WRONG}s?${LABEL}?`],
    ['flag', `${EITHER}?${LABEL}(?:is)?${RIGHT}|(?:is)?correct${LABEL}|iscorrect`],
    [
      'question',
      `${QUESTION}(?:text|stem|body|content|statement|string|prompt|wording)|q(?:text|uestiontxt)`,
    ],
    ['question', `(?:the|quiz|trivia)?${QUESTION}${PLURAL}?`],
    [
      'question',
      `q|qn|que|ques|quest|prompt|stem|statement|problem|query|clue|${QUESTION}(?:title|name|description)`,
    ],
    ['question', 'text|front|term|word|title|quiz'],
    ['answer', `${RIGHT}${EITHER}?s?(?:text|value)?|${EITHER}${PLURAL}?${RIGHT}s?`],
    ['answer', `(?:${RIGHT}${EITHER}?|${ANSWER}|solution)${POINTER}s?|${POINTER}(?:of)?${RIGHT}${EITHER}?`],
    ['answer', `(?:the)?${ANSWER}(?:text|value)?`],
    ['answer', LAST_RESORT],
    ['options', `(?:possible|all|multiple)?(?:${OPTION}|${ANSWER}${OPTION})${PLURAL}?(?:list|array)?`],
    ['options', `(?:possible|all)?(?:${ANSWER}|response)(?:${PLURAL}|list|array)`],
    [
      'option',
      `(?:${EITHER}s?|op|[aoc](?=\\d))?${LABEL}(?:text)?|(?:first|second|third|fourth|fifth)${EITHER}`,
    ],
    ['explanation', `${ANSWER}?(?:explanation|explain|rationale|reason|explicacion|explication|erklarung)`],
    ['explanation', '(?:general|correct)?feedback|why|funfact|fact'],
    ['category', 'category|categoria|subject|topic|deck|theme'],
    ['type', '(?:question)?type'],
    ['picture', '(?:question)?(?:image|img|picture|photo)(?:link|url|src)?'],
    [
      'aside',
      `${QUESTION}?(?:id|no|nr|num|number)|sno|index|difficulty|level|points|marks|tags?|time.*|hint|notes?`,
    ],
  ] satisfies [Role | undefined, string][]
).map(([role, pattern]) => ({ role, pattern: new RegExp(`^(?:${pattern})$`) }));

const LONGEST_NAME = 200;

export function slugOf(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/đ/g, 'd')
    .replace(/#/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Advice in a heading: "(Optional)", "[A/B/C/D]", "1-4". A lone label, as in "Option (A)", is not advice. */
const HINT = /[([](?![a-j\d][)\]])[^()[\]]*[)\]]|\b[01a]\s?[-–/]\s?[2-8b-h]\b.*/gis;
const TAIL = /[\s_](?:[-–—][\s_]|max|optional|required)/i;

export function fieldOf<Key>(key: Key, heading: string): Field<Key> {
  const whole = heading.slice(0, LONGEST_NAME).normalize('NFKC');
  const verdict = /\((correct|incorrect|wrong)\)/i.exec(whole)?.[1];
  const bare = verdict ? `${verdict} answer` : whole.replace(HINT, '');
  for (const name of [slugOf(bare), slugOf(bare.split(TAIL)[0] ?? '')]) {
    const rank = NAMES.findIndex(({ pattern }) => pattern.test(name));
    if (rank >= 0) return { key, name, role: NAMES[rank]?.role, rank };
  }
  return { key, name: slugOf(whole), role: undefined, rank: NAMES.length };
}

/** The fields of one record or table, best first within each role. Options are in label order. */
export type Fields<Key> = Record<Role | 'unknown', Field<Key>[]>;

const byLabel = new Intl.Collator('en', { numeric: true });
const isLastResort = ({ rank }: Field<unknown>): boolean =>
  NAMES[rank]?.pattern.source.includes(LAST_RESORT) ?? false;

export function sortFields<Key>(all: Field<Key>[]): Fields<Key> {
  const of = (role?: Role): Field<Key>[] =>
    all.filter((field) => field.role === role && field.name).sort((a, b) => a.rank - b.rank);
  const fields: Fields<Key> = {
    question: of('question'),
    answer: of('answer').filter((field, at) => at === 0 || !isLastResort(field)),
    option: inLabelOrder(of('option')),
    options: of('options'),
    wrong: inLabelOrder(of('wrong')),
    flag: inLabelOrder(of('flag')),
    explanation: of('explanation'),
    category: of('category'),
    type: of('type'),
    picture: of('picture'),
    aside: of('aside'),
    unknown: all.filter(({ role, name }) => !role && name),
  };
  const { question, answer, option, options, wrong, unknown } = fields;
  // "a" with no "b" is short for "answer".
  if (option.length === 1 && option[0]?.name === 'a') answer.push(...option.splice(0));
  // "answers" beside other options holds the right one.
  if (answer.length === 0) answer.push(...options.splice(option.length + wrong.length > 0 ? 0 : 1));
  // Beside a full set of options, "incorrect" is what to say to someone who gets it wrong.
  if (option.length > 1 || options.length > 0) wrong.length = 0;
  // With everything else in place, the one field left over asks the question.
  if (question.length === 0 && unknown.length === 1 && answer.length > 0 && listsOptions(fields)) {
    question.push(...unknown.splice(0));
  }
  return fields;
}

export const listsOptions = ({ option, options, wrong }: Fields<unknown>): boolean =>
  option.length + options.length + wrong.length > 0;

const ORDINALS = [/one$|^first/, /two$|^second/, /three$|^third/, /four$|^fourth/, /five$|^fifth/, /six$/];

/** Columns may come in any order, but "2" and "B" still mean the option with that label. */
export function inLabelOrder<Named extends { name: string }>(items: Named[]): Named[] {
  const label = ({ name }: Named): string => {
    const ordinal = ORDINALS.findIndex((pattern) => pattern.test(name));
    return ordinal >= 0 ? String(ordinal + 1) : labelSuffix(name);
  };
  return items
    .map((item) => ({ item, label: label(item) }))
    .sort((a, b) => byLabel.compare(a.label, b.label))
    .map(({ item }) => item);
}

/** The letter or number that ends an option's name: "b" for "optionb". */
export function labelSuffix(name: string): string {
  return /(\d{1,3}|[a-z])(?:text|(?:is)?correct)?$/.exec(name)?.[1] ?? name;
}

/** A name such as "correctIndex" says that the answer points to an option, though not where counting starts. */
export const isPointerName = (name: string): boolean => /index|idx|indices|position/.test(name);

/** Question types that may list options, yet have no single right one to choose. */
export const isOtherType = (type: string): boolean =>
  /^(poll|survey|open|fill|draw|essay|match|order|reorder|jumble|short|wordcloud|slide)/.test(slugOf(type));
