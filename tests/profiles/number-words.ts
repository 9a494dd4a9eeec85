const UNITS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const TENS = { twenty: 20, thirty: 30, forty: 40 };

/** Does the gate's sum as a grown-up would, from its words. */
export function productAskedIn(question) {
  const [, tens, units, times] = question.match(/^What is ([a-z]+)-([a-z]+) times ([a-z]+)\?$/);
  return (TENS[tens] + UNITS.indexOf(units) + 1) * (UNITS.indexOf(times) + 1);
}
