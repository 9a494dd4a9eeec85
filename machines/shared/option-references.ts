const HOW_MANY = '(?:all|none|both|neither|either|any|each|every|some|not|no|one|two|three|four)';
const OPTION = '(?:options?|answers?|choices?|alternatives?|statements?|responses?)';
const VERDICT = '(?:correct|incorrect|right|wrong|true|false|apply|applies)';
const JOIN = '(?:and|or|nor|but not|not|plus|y|e|o|et|ou|und|oder|en)';
const PLACE = '(?:first|second|third|fourth|last|1st|2nd|3rd|4th|top|bottom|other|previous|next)';
const OWN_LABEL = '[a-h1-8а-е甲乙丙丁कखगघअबसदأابجد]';
const OWN_JOIN = '(?:и|или|dan|atau|[和与與及或跟]|और|तथा|एवं|या|أ?و)';
const listOfLabels = (label: string, join: string): string =>
  `^(?:(?:both|either|neither|only|just|all of|none of) )?(?:${OPTION} )?${label}(?: only)?(?:${join} ${label})+`;

// Matched against an option's bare words. A false alarm only leaves one question's options in order.
const REFERENCE = new RegExp(
  [
    // "All of the above", "none of these", "both of them"
    `\\b${HOW_MANY} (?:of )?(?:the )?(?:${OPTION} )?(?:above|below|aforementioned|foregoing|preceding|previous|following|listed|these|those|others)\\b`,
    `^${HOW_MANY} (?:\\w+ )?of (?:them|the (?:two|three|four|rest|other|${OPTION}))\\b`,
    // "Both", "all three are right", "no answer is correct"
    `^(?:(?:they|these) (?:are |re )?)?(?:all|none|both|neither|either)(?: one| two| three| four)?(?: are| is)?(?: ${VERDICT})?$`,
    `^${HOW_MANY} (?:\\w+ ){0,2}${OPTION}\\b`,
    // "Same as above", "the first two", "answer B"
    `\\b(?:the|as|see|listed|mentioned|shown|given|everything|nothing|${OPTION}) (?:above|below)(?: ${OPTION})?$`,
    `\\b${PLACE} (?:two|three|${OPTION})(?: only)?$`,
    `^(?:both )?(?:the )?${PLACE} ${JOIN} (?:the )?${PLACE}\\b`,
    `\\b${OPTION} [a-h1-8]\\b`,
    // "Both A and B", "A, B and C", "1 and 3 only", "only B"
    `${listOfLabels('[a-h]', `(?: ${JOIN})?`)}\\b`,
    `${listOfLabels('[1-8](?: [1-8])*', ` ${JOIN}`)}(?: only| (?:are|is) ${VERDICT})?$`,
    '^(?:(?:only|just|same as|all but|all except) [a-h]|[a-h] only)$',
    // The commonest forms in Spanish, Portuguese, Italian, French, German and Dutch
    '^(?:tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s|tutt[ei]|nessun[ao]|entramb[ei]|toutes|tous|aucune?|les deux|alle|alles|keine[rs]?|beides?|geen)' +
      '(?:$| .*\\b(?:anteriores|acima|precedenti|sopra|dessus|ces|réponses|oben|obigen|genannten|antworten|davon|bovenstaande))',
    // Russian
    '^(?:вс[её]|оба|обе|и то и другое|ни то ни другое)$|(?:^| )(?:вс[её]|оба|обе|ни|ничего|ничто|нет|любой|верны) .*(?:выше|перечисл|указан|назван|вариант|ответ|верн|правильн|из эт|из них)',
    // Chinese
    '^(?:以上|上述|上面|前面)|(?:以上|上述)[都皆均所全各答选]|^(?:全部?|[两兩二三]者)?[都均皆]不?(?:是|对|對|正确|错|可以)$',
    // Hindi
    'उपर्युक्त|उपरोक्त|ऊपर (?:के|दिए|दिये|वाले|लिखे)|इन ?में से|सभी (?:विकल्प|उत्तर)|^(?:ये |यह )?(?:सभी|सब|दोनों|कोई (?:भी )?नहीं)(?: सही)?(?: हैं?)?$',
    // Indonesian
    '^(?:bukan |tidak )?(?:semua|semuanya|keduanya|(?:ke)?dua duanya)(?: benar| salah)?$|^(?:semua|bukan|tidak|tak) .*(?:di ?atas|jawaban|pilihan|yang benar)',
    // Arabic
    'ما (?:سبق|ذكر|ورد|تقدم)|[أا]علاه|(?:جميع|كل|من) ال(?:[إا]جابات|خيارات)|^(?:كلاهما|كلتاهما|جميعها|كلها|الكل|الجميع)(?: صحيح.*)?$',
    // "A and B" in those five, with Latin letters or their own
    `^(?:\\S+ ){0,2}?(?:选项)?${OWN_LABEL}(?: ${OWN_LABEL})* ?${OWN_JOIN} ?${OWN_LABEL}(?: |$|[都均皆两])`,
  ].join('|'),
);

const ARABIC_VOWEL_MARKS = /[\u064b-\u0652]/g;

/** No reference takes more words than fit in this, and it keeps a very long option cheap to check. */
const LONGEST_REFERENCE = 200;

/** Whether an option points at the others, as "All of the above" does, so that their order matters. */
export function refersToOthers(option: string): boolean {
  const words = option
    .slice(0, LONGEST_REFERENCE)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/&/g, ' and ')
    .replace(ARABIC_VOWEL_MARKS, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  return REFERENCE.test(words.trim());
}
