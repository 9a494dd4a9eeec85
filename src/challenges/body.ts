import * as v from 'valibot';
import type { AnyChallenger, Challengers, Played, Rival } from './challenger.ts';
import { readCode, writeCode } from './code.ts';
import { refusal } from './refusals.ts';

// A challenge's parcel holds a `Body`, or `{ typed }` for a short code that someone has typed.

const VERSION = 1;

export interface Body {
  version: number;
  game: string;
  deal: unknown;
  rival?: Rival;
  code?: string;
}

/** A body that has been checked. */
export interface Challenge extends Pick<Body, 'deal' | 'rival' | 'code'> {
  challenger: AnyChallenger;
}

const codeSchema = v.pipe(v.string(), v.maxLength(100));
const typedSchema = v.object({ typed: codeSchema });
const versionSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const bodySchema = v.object({
  game: v.string(),
  deal: v.unknown(),
  rival: v.optional(v.unknown()),
  code: v.optional(codeSchema),
});

function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (!result.success) throw refusal('damaged');
  return result.output;
}

async function fromCode(text: string, challengers: AnyChallenger[]): Promise<Challenge> {
  const formats = challengers.flatMap((challenger) =>
    challenger.codes.map((code) => ({ ...code, challenger })),
  );
  const found = readCode(text, formats);
  if (typeof found === 'string') throw refusal(found);
  const { format, numbers } = found;
  const { challenger } = format;
  const deal = v.safeParse(challenger.dealSchema, await format.dealFor(numbers));
  // Two slips can get past the check, and may name a game that nobody could have played.
  if (!deal.success) throw refusal('slip');
  return { challenger, deal: deal.output, code: writeCode(format, numbers) };
}

/** Rejects with `CannotStart`, which names the cause. */
export async function readBody(body: unknown, challengers: Challengers): Promise<Challenge> {
  if (v.is(typedSchema, body))
    return fromCode(body.typed, await Promise.all([...challengers.values()].map((load) => load())));

  if (checked(versionSchema, body).version > VERSION) throw refusal('newer');
  const { game, code, ...sent } = checked(bodySchema, body);
  const challenger = await challengers.get(game)?.();
  if (!challenger) throw refusal('unknownGame');
  const deal = checked(challenger.dealSchema, sent.deal);
  const rival = checked(v.optional(challenger.rivalSchema), sent.rival);
  if (rival && !challenger.isPossible(deal, rival)) throw refusal('damaged');
  return { challenger, deal, rival, code };
}

/** `knownCode` is that of the challenge which the match came from. A code is dealt from before it is handed out. */
export async function writeBody(
  challenger: AnyChallenger,
  played: Played<unknown>,
  knownCode?: string,
): Promise<Body> {
  // Its schema puts its fields in one order.
  const deal: unknown = v.parse(challenger.dealSchema, await challenger.dealOf(played));
  const guesses = [
    knownCode,
    ...challenger.codes.map((format) => writeCode(format, format.numbersFor(played))),
  ];
  const dealt = await Promise.all(
    guesses.map((guess) => (guess ? fromCode(guess, [challenger]).catch(() => undefined) : undefined)),
  );
  const code = dealt.find((each) => each && JSON.stringify(each.deal) === JSON.stringify(deal))?.code;
  const rival = challenger.rivalOf(played);
  return {
    version: VERSION,
    game: challenger.game.card.id,
    deal,
    ...(rival && { rival }),
    ...(code && { code }),
  };
}
