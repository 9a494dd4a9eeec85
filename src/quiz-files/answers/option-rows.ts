import type { Draft } from '../draft.ts';

/** One option and whether it is right, from a file that gives each option a row of its own. */
export function optionRow(
  option: string,
  isRight: boolean,
): Pick<Draft, 'options' | 'right' | 'isOptionRow'> {
  return { options: [option], right: isRight ? [option] : [], isOptionRow: true };
}

/** Joins neighbouring option rows that repeat their question, or leave it blank. */
export function joinOptionRows(drafts: Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const last = joined.at(-1);
    if (draft.isOptionRow && last?.isOptionRow && [last.question, ''].includes(draft.question)) {
      if (draft.optionPictures?.[0])
        (last.optionPictures ??= [])[last.options.length] = draft.optionPictures[0];
      last.options.push(...draft.options);
      last.right?.push(...(draft.right ?? []));
    } else joined.push(draft);
  }
  return joined;
}
