// Shape tells most lines apart. These words settle what it cannot, such as "Answer A" beside "Part A".

const anyOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join('|')})`;

export const QUESTION =
  anyOf(`q, qn, ques, question, front, term, pregunta, pergunta, questão, frage, domanda,
  vraag, pytanie, soru, soal, câu(?: hỏi)?, вопрос, задание, питання, ερώτηση, (?:ال)?سؤال, س, שאלה, प्रश्न, सवाल, ข้อ,
  [题題]目, [问問][题題]?, 第, 문제`);

export const ANSWER =
  anyOf(`answers?, ans, solutions?, key, respuestas?, soluci[oó]n(?:es)?, respostas?, gabarito,
  r[ée]ponses?, corrigé, antwort(?:en)?, lösung(?:en)?, rispost[ae], soluzion[ei], antwoord(?:en)?, odpowied(?:ź|zi),
  odpověď, svar, vastaus, válasz, răspuns, cevap(?:lar)?, yanıt, jawa[bp](?:an)?, kunci, đáp án, chọn, ответы?, ключи?,
  відповід[ьі], отговор, απάντηση, (?:ال)?[إا]جاب(?:ة|ات), (?:ال)?جواب, پاسخ, תשוב(?:ה|ות), उत्तर, जवाब, উত্তর, เฉลย,
  答案, 答え?, 正解, 解答, 정답, 답`);

export const RIGHT = anyOf(`correct[aeo]?s?, corrett?[ao], corect, certa, right, richtige?, bonnes?, juiste?,
  goed, poprawna, prawidłowa, správná, rätt, правильн\\p{L}+, верн\\p{L}+, benar, đúng, doğru, σωστ[ήό],
  (?:ال)?صحيحة?, ה?נכונה, सही, 正[确確], [参參]考`);

export const WRONG = anyOf('incorrect[aeo]?, wrong, falsch, errada');

export const EXPLANATION =
  anyOf(`explanation, feedback, rationale, reason, why, (?:fun )?fact, explicaci[oó]n,
  explicação, justificativa, explication, erklärung, begründung, spiegazione, uitleg, wyjaśnienie, açıklama,
  pembahasan, penjelasan, giải thích, (?:объ|по)яснение, الشرح, व्याख्या, 解析, 解[説释釋], 해설`);

/** These head a line that may name an option, or hold a small number, and yet is no answer. */
export const ASIDE =
  anyOf(`hint, clue, tip, note, points?, pts, marks?, score, level, difficulty, time, topic, category,
  source, page, type, (?:your|my|wrong|incorrect) answers?, ${WRONG}, pista, dica, indice, tipp, hinweis, подсказка,
  puntos?, pontos?, punkte?, punt[io], балл\\p{L}*, nivel, niveau, [难難]度, 分值`);

export const POINTS = `[(（[]?\\d+ ?${ASIDE}[)）\\]]?`;

export const OPTION = anyOf(
  `option, choice, letter, letra, alternativa, opci[oó]n, opção, вариант, [选選][项項]`,
);

/** A worksheet puts these where a quiz would put the answer. */
export const INSTRUCTION =
  anyOf(`explain, describe, discuss, justify, give, name, list, draw, write, show, circle,
  expli(?:ca|que)z?, justifi(?:ca|que|ez?), begründe, erkläre, spiega, объясни(?:те)?`);

/** Each language's true and false. */
export const VERDICTS =
  `True/False Verdadero/Falso Verdadeiro/Falso Vero/Falso Vrai/Faux Richtig/Falsch Wahr/Falsch
  Waar/Onwaar Prawda/Fałsz Certo/Errado Doğru/Yanlış Benar/Salah Đúng/Sai Верно/Неверно Правда/Ложь Σωστό/Λάθος
  صح/خطأ सही/गलत 对/错 對/錯 正确/错误 √/× ○/×`
    .split(/\s+/)
    .map((pair) => pair.split('/'));

export const VERDICT = `(?:${VERDICTS.flat().join('|')}|[TFV])`;

/** Such as "Answer", "The correct answer" or "Bonne réponse". */
export const SAYS_ANSWER = `(?:(?:the|la|die|show) )?(?:(?:${RIGHT} ?)?${ANSWER}(?: ${ANSWER})?(?: ?${RIGHT})?|correct[ao]?(?: option)?|richtig)`;

export const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `isu${flags}`);
