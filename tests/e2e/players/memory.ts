import { reach } from '../app.ts';

export const card = (page, index) => page.locator(`[aria-label^="Card ${index + 1},"]`);

/** Each card's status and face, from its name alone. */
export async function cardsShown(page) {
  const names = await page
    .locator('[aria-label^="Card "]')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  return names.map((name, index) => {
    const [, face, matched] = name.split(', ');
    return face === 'face down' ? { index, status: 'down' } : { index, status: matched ?? 'up', face };
  });
}

/** What the two cards of a pair share: `3 × 4` and `12`, or `5 dots` and `5`. */
function valueOf(face) {
  const numbers = face.match(/\d+/g);
  return numbers ? String(numbers.reduce((product, number) => product * number, 1)) : face;
}

/** The card that a player who remembers `seen` (values by index) would turn next. */
function nextCard(cards, seen) {
  const left = cards.filter(({ status }) => status !== 'matched');
  const up = left.filter(({ status }) => status === 'up');
  const down = left.filter(({ status }) => status === 'down');
  const twinOf = ({ index }) =>
    seen.has(index)
      ? left.find((other) => other.index !== index && seen.get(other.index) === seen.get(index))
      : undefined;
  const known = up.length === 1 ? twinOf(up[0]) : down.find(twinOf);
  return (known ?? down.find(({ index }) => !seen.has(index)) ?? down[0])?.index;
}

/** Notes the faces that are up. One that is not as remembered means a new deal. */
function remember(cards, seen) {
  const faces = cards.filter(({ face }) => face).map(({ index, face }) => [index, valueOf(face)]);
  if (faces.some(([index, value]) => seen.has(index) && seen.get(index) !== value)) seen.clear();
  for (const [index, value] of faces) seen.set(index, value);
}

/** What has been seen on each page. It outlasts a reload, as a person's memory does. */
const memories = new WeakMap();

/** Turns one card, with perfect recall. False when the match is over. */
export async function move(page) {
  if ((await reach(page, 'choosing', 'mismatched', 'won')) === 'won') {
    memories.delete(page);
    return false;
  }
  const seen = memories.get(page) ?? new Map();
  memories.set(page, seen);
  await card(page, nextCard(await cardsShown(page), seen)).click();
  remember(await cardsShown(page), seen);
  return true;
}
