import { t } from '../text.ts';
import { UnusableFileError } from '../unusable-file.ts';

/** An opening bracket that starts data, rather than a "[Title]" or a GIFT "{=answer}". */
const DATA = /^(?:\[\s*(?:[[{"'\]/]|$)|\{\s*(?:["'}/]|[\w$]+\s*:|$))/;
/** What people leave around their data: comments, a Markdown fence, `const questions =`. */
const PREAMBLE =
  /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|```\w*|export default|(?:export )?(?:const |let |var )?[\w$.]{1,60} ?=(?=\s*[[{])/y;
/** A string's closing quote is optional, so that an unclosed one is scanned only once. */
const TOKEN =
  /"[^"\\]*(?:\\[^][^"\\]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[\p{L}\d_$.+-]+|\s+|[^]/gu;
const WORDS = new Map(
  Object.entries({
    True: 'true',
    False: 'false',
    None: 'null',
    NaN: 'null',
    Infinity: 'null',
    undefined: 'null',
  }),
);

/** The data in a JSON file, or undefined if it is some other kind of file. */
export function parseJson(content: string): { data: unknown } | undefined {
  let start = 0;
  for (PREAMBLE.lastIndex = 0; PREAMBLE.test(content);) start = PREAMBLE.lastIndex;
  const source = content.slice(start);
  if (!DATA.test(source)) return undefined;
  try {
    return { data: JSON.parse(source) };
  } catch {
    return { data: parseLoosely(source, lineAt(content, start)) };
  }
}

const lineAt = (content: string, position: number): number => content.slice(0, position).split('\n').length;

/** Forgives what hand-written files get wrong, and reads JSON Lines. Line breaks stay, for the error message. */
function parseLoosely(source: string, firstLine: number): unknown {
  const out: string[] = [];
  let [depth, values, previous] = [0, 0, -1];
  for (const [token] of source.matchAll(TOKEN)) {
    const opens = token === '{' || token === '[';
    const closes = token === '}' || token === ']';
    if (/^(\s|\/[/*])/.test(token) || (depth === 0 && !opens && !/^["\d]/.test(token))) {
      out.push(token.replace(/[^\n]+/g, ''));
      continue;
    }
    if (closes && out[previous] === ',') out[previous] = '';
    if (token === ':' && /^[^"]/.test(out[previous] ?? '"')) out[previous] = JSON.stringify(out[previous]);
    if (opens && depth === 0 && values++ > 0) out.push(',');
    depth += opens ? 1 : closes ? -1 : 0;
    previous = out.push(strictToken(token)) - 1;
  }
  const strict = `[${out.join('')}]`;
  try {
    const parsed = JSON.parse(strict) as unknown[];
    return parsed.length === 1 ? parsed[0] : parsed;
  } catch (error) {
    // Engines word this differently, and some give no place at all.
    const position = Number(/position (\d+)/.exec(String(error))?.[1]);
    const line = position ? lineAt(strict, position) : Number(/line (\d+)/.exec(String(error))?.[1]);
    const inLastToken = position >= strict.length - 1 - (out[previous] ?? '').length;
    const endsEarly =
      depth > 0 && (inLastToken || !/[\]}]$/.test(source.trimEnd()) || !(position < strict.length - 4));
    if (endsEarly) throw new UnusableFileError(t('file.jsonEndsEarly'));
    throw new UnusableFileError(
      line ? t('file.badJsonNear', { line: line + firstLine - 1 }) : t('file.badJson'),
    );
  }
}

function strictToken(token: string): string {
  if (token.startsWith('"'))
    return token.replace(/\\[^]|\t/g, (part) => (part === "\\'" ? "'" : part === '\t' ? '\\t' : part));
  if (!token.startsWith("'") || !token.endsWith("'")) return WORDS.get(token) ?? token;
  return `"${token.slice(1, -1).replace(/\\[^]|"/g, (part) => (part === "\\'" ? "'" : part === '"' ? '\\"' : part))}"`;
}
