// Runs in the page. It reads the screen and says where to press; the driver does the pressing, with real input.
(() => {
  /** A longer animation is decoration, such as confetti. */
  const LONGEST_MOVE_MS = 1500;

  const faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (breach) =>
    faults.push(`${breach.violatedDirective} blocked ${breach.blockedURI}`),
  );
  console.error = (...parts) => faults.push(parts.join(' '));

  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameOf = (element) =>
    (element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent).trim();
  const startingWith = (start) => all(`[aria-label^="${start}"]`);
  const numbersIn = (words) => words.match(/\d+/g).map(Number);
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };

  const topmostAt = (element) => document.elementFromPoint(...centreOf(element));
  const isReachable = (element) => element.contains(topmostAt(element));

  /** Null while it is missing, disabled or covered. */
  function pressOn(element) {
    if (!element || element.getAttribute('aria-disabled')) return null;
    // The app covers a tapped control for half a second. Wait, rather than scroll out from under the cover.
    if (topmostAt(element)?.matches('.tap-cover')) return null;
    if (!isReachable(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
    return isReachable(element) ? { press: [centreOf(element)] } : null;
  }

  const named = (name) => all('button, a, input, summary').filter((control) => nameOf(control) === name);
  const press = (name) => named(name).map(pressOn).find(Boolean) ?? null;

  function answer([a, b]) {
    const typed = named('Product')[0].value;
    const product = String(a * b);
    if (!product.startsWith(typed)) return press('Rub out');
    return typed === product ? press('Check') : press(product[typed.length]);
  }

  const dice = () => startingWith('Die showing').flatMap((die) => numbersIn(nameOf(die)));

  /** Drags out the first array that fits. */
  function markArray() {
    const squares = startingWith('Row ').map((element) => {
      const [row, column] = numbersIn(nameOf(element));
      return { element, row, column, status: nameOf(element).split(', ')[2] };
    });
    const [a, b] = dice();
    const marked = squares.filter(({ status }) => status === 'marked').length;
    if (marked > 0) return press(marked === a * b ? 'Submit' : 'Clear');
    const empty = squares.filter(({ status }) => status === 'empty');
    const areaFrom = (corner, height, width) =>
      empty.filter(({ row, column }) => {
        const [down, across] = [row - corner.row, column - corner.column];
        return down >= 0 && down < height && across >= 0 && across < width;
      });
    const area = empty
      .flatMap((corner) => [areaFrom(corner, a, b), areaFrom(corner, b, a)])
      .find(({ length }) => length === a * b);
    const corners = [area[0], area.at(-1)].map(({ element }) => element);
    return corners.every(isReachable) ? { press: corners.map(centreOf) } : null;
  }

  const seenFaces = new Map();

  /** Plays Memory with perfect recall. */
  function turnCard() {
    const cards = startingWith('Card ').map((element, index) => {
      const [, face, matched] = nameOf(element).split(', ');
      if (face !== 'face down') seenFaces.set(index, face);
      return {
        element,
        face: seenFaces.get(index),
        status: matched ?? (face === 'face down' ? 'down' : 'up'),
      };
    });
    const [up, down] = ['up', 'down'].map((wanted) => cards.filter(({ status }) => status === wanted));
    const twinOf = (card) => down.find((other) => other !== card && card.face && other.face === card.face);
    const known = up.length === 1 ? twinOf(up[0]) : down.find(twinOf);
    return pressOn((known ?? down.find(({ face }) => !face))?.element);
  }

  let bets = 0;
  function bet() {
    if (bets >= 3) return press('Yes, cash out') ?? press('Cash out');
    const [wager] = named('Wager');
    if (wager.value === '') return document.activeElement === wager ? { type: '1' } : pressOn(wager);
    return press('Go');
  }

  /** For each game, the move to make in each state that waits for one. Any other game gets its large button. */
  const MOVES = {
    array: {
      rolling: () => press('Roll'),
      marking: markArray,
      answering: () => answer(dice()),
      forfeited: () => press('Continue'),
    },
    pig: {
      rolling: () => press(Number(all('.pig-minder b')[0].textContent) >= 10 ? 'Hold' : 'Roll'),
      forfeited: () => press('Continue'),
    },
    stake: { betting: bet },
    memory: { choosing: turnCard },
    trivia: { asking: () => pressOn(all('.question-option')[0]), feedback: () => press('Next') },
    practice: {
      asking: () =>
        numbersIn(nameOf(all('.practice-grown')[0]))[0] >= 3
          ? press('Finish')
          : answer(numbersIn(all('.number-pad-sum b')[0].textContent)),
      reviewing: () => press('Continue'),
    },
  };

  new MutationObserver(() => (bets += all('[data-game="stake"][data-state="tumbling"]').length)).observe(
    document.body,
    { subtree: true, attributeFilter: ['data-state'] },
  );

  window.player = {
    press,
    faults: () => faults.splice(0),
    says: (words) => document.body.innerText.includes(words),
    isReadyOffline: () => navigator.serviceWorker.controller?.state === 'activated',
    heading: () => all('h1')[0]?.textContent,
    isPlaying: (game) => all(`[data-game="${game}"]`).length > 0,

    gateAnswer() {
      const [, tens, units, times] = /is (\w+)-(\w+) times (\w+)/.exec(all('dialog[open]')[0].textContent);
      const digit = (word) => 'one two three four five six seven eight nine'.split(' ').indexOf(word) + 1;
      return String(({ twenty: 20, thirty: 30, forty: 40 }[tens] + digit(units)) * digit(times));
    },

    /** The next move of the running match: `over` at its end, and null while there is none to make. */
    move() {
      if (named('Play again').length > 0) return 'over';
      const { game, state } = all('[data-game]')[0].dataset;
      if (!MOVES[game]) return pressOn(all('.actions .primary')[0]);
      return MOVES[game][state]?.() ?? null;
    },

    /** The share of the first chart's pixels that have a colour, which its grey axes and labels do not. */
    chartColour() {
      const canvas = all('.chart canvas')[0];
      if (!canvas) return 0;
      canvas.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let coloured = 0;
      for (let at = 0; at < data.length; at += 4) {
        const channels = data.subarray(at, at + 3);
        if (data[at + 3] > 200 && Math.max(...channels) - Math.min(...channels) > 60) coloured++;
      }
      return coloured / (canvas.width * canvas.height);
    },

    /** Nothing is sliding or turning into place. */
    isStill: () =>
      document
        .getAnimations()
        .filter(({ playState }) => playState === 'running')
        .every(({ effect }) => effect.getComputedTiming().endTime > LONGEST_MOVE_MS),
  };
})();
