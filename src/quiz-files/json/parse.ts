import { jsonrepair, JSONRepairError } from 'jsonrepair';
import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';

/** An opening bracket that starts data, rather than a "[Title]" or a GIFT "{=answer}". */
const DATA = /^(?:\[\s*(?:[[{"“'\]/]|$)|\{\s*(?:["“'}/]|[\w$]+\s*:|$))/;
/** What people leave before their data: comments, a Markdown fence and a chatbot's greeting, `const questions =`. */
const PREAMBLE =
  /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|```\w*|^[^`?[{]{1,300}```json|export default|(?:export )?(?:const |let |var )?[\w$.]{1,60}(?:: ?[\w[\]<>]{1,60})? ?=(?=\s*[[{])/y;
/** jsonrepair completes a cut file, but then this no longer comes out as a value of its own. */
const END = 'end of the file';
/** Their closing marks are optional, so that an unclosed one is scanned only once. */
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const COMMA_SLIP = new RegExp(String.raw`(${STRING_OR_COMMENT.source})|,(?=\s*[\]}])|(\})(?=\s*\{)`, 'g');
const MISSING_COMMA = /[^\s,:[{]\s+(?=[^\s,:\]}])/g;
/** Characters copied, which is a few seconds' work. */
const MOST_COPYING = 2e9;

/** The data in a JSON file, or undefined if it is some other kind of file. */
export function parseJson(content: string): { data: unknown; isRepaired?: true } | undefined {
  let start = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(content);) start = PREAMBLE.lastIndex;
  const source = content.slice(start);
  if (!DATA.test(source)) return undefined;
  try {
    return { data: JSON.parse(source) };
  } catch {
    return { data: repaired(source, content.slice(0, start).split('\n').length), isRepaired: true };
  }
}

function repaired(source: string, firstLine: number): unknown {
  const fenced = source.split(/```\w*$/m).filter((_, at) => at % 2 === 0);
  const text = withCommasMended(fenced.join(''));
  let values: unknown[];
  try {
    values = JSON.parse(jsonrepair(`[${text}\n"${END}"]`));
  } catch (error) {
    if (!(error instanceof JSONRepairError)) throw new UnusableFileError(t('file.badJson'));
    const line = firstLine + text.slice(0, error.position).split('\n').length - 1;
    if (error.position < text.length) throw new UnusableFileError(t('file.badJsonNear', { line }));
    values = [];
  }
  if (values.at(-1) !== END) throw new UnusableFileError(t('file.jsonEndsEarly'));
  // JSON Lines gives many. Words after the data, such as "export default quiz;", come out as strings.
  const data = values.filter((value) => typeof value === 'object');
  return data.length === 1 ? data[0] : data;
}

/**
 * jsonrepair copies the whole file for each comma that it adds or drops: half a minute for 20,000 questions. So the two
 * that recur with every question are seen to first, and a file with too many others is refused.
 */
function withCommasMended(source: string): string {
  const text = source.replace(COMMA_SLIP, (_, kept = '', brace) => (brace ? '},' : kept));
  const bare = text.replace(STRING_OR_COMMENT, (found) => (found.startsWith('/') ? '' : ' 0 '));
  if ((bare.match(MISSING_COMMA)?.length ?? 0) * text.length > MOST_COPYING)
    throw new UnusableFileError(t('file.badJson'));
  return text;
}
