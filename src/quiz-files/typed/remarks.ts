import { positionOf } from './labels.ts';
import { endsSentence, isAside, isRound, wordCount } from './shapes.ts';
import type { Shape } from './shapes.ts';

const LONGEST_EXPLANATION = 20;
const LONGEST_HEADING = 60;

/** The paragraph that says it explains, or else the sentences straight after the answer. */
export function explanationIn(rest: Shape[], answer?: Shape): { text?: string; lines: Shape[] } {
  const told = rest.findIndex(({ explanation }) => explanation !== undefined);
  const start = told >= 0 ? told : answer ? rest.indexOf(answer) + 1 : rest.length;
  const lines: Shape[] = [];
  for (const line of rest.slice(start, start + LONGEST_EXPLANATION)) {
    const isTold = line.explanation !== undefined || lines.at(-1)?.explanation === '';
    const isApart = line.afterBlank || line.isHeading || line.answer || isAside(line) || isRound(line.text);
    const isProse =
      endsSentence(line.text) || wordCount(line.text) > 6 || (lines[0] && /^\p{Ll}/u.test(line.text));
    if (!isTold && (isApart || !isProse)) break;
    lines.push(line);
  }
  const text = lines.map((line) => line.explanation ?? line.text).join(' ');
  return { text: text.replaceAll('\t', ' ').trim() || undefined, lines };
}

/** Short and no sentence, and either set apart or of the form "Round 2". */
export function isHeading(line: Shape, isAtTop: boolean): boolean {
  const isListed = line.bullet || line.opening || positionOf(line.label?.name ?? '') >= 0;
  const isTitle = line.text.length <= LONGEST_HEADING && !/[.。]$|\p{Co}/u.test(line.text) && !isAside(line);
  const isApart = isAtTop || line.afterBlank || isRound(line.text);
  return Boolean(line.isHeading) || (isTitle && isApart && !isListed && !line.answer && line.text.length > 2);
}
