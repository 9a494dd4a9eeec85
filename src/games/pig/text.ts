import { counted, formatPercent, isolated } from '../../i18n/format.ts';

const points = (count: number): string => counted(count, 'point');
const making = (face: number, total: number): string => (total > face ? `, making ${total}` : '');

/** Never rounds a game that is still open to a certainty. */
const chance = (share: number): string =>
  formatPercent(share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share, 1);

export const text = {
  chance,
  setup: {
    lead: 'Roll for points, but watch out for the 1!',
    crowd: (count: number): string => `A race for ${count} players. Watch out for the 1!`,
    strength: 'How clever is Robo?',
    robotsStrength: 'How clever are the robots?',
    levels: { easy: 'Easy', steady: 'Steady', perfect: 'Perfect' },
    twoOnly: 'Two players only',
    goal: 'Race to',
    coach: 'Coach: show my chance of winning',
    coachNeedsTwo: 'The coach joins two-player games only.',
    seat: (number: number): string => `Player ${number}`,
    nobody: 'Nobody',
    robot: 'Robot',
    /** In order of seating. */
    robots: ['Robo', 'Bolt', 'Gizmo'],
    guest: (number: number): string => (number > 1 ? `Guest ${number}` : 'Guest'),
  },
  help: [
    'Roll as often as you dare. A 2, 3, 4, 5 or 6 adds to your turn.',
    'Roll a 1 and you lose the points from this turn. The die moves on.',
    'Hold to bank your points. Solid points are safe. Striped ones are still at risk.',
    'The first to bank enough to reach the finish wins.',
    'Want a tip? Turn on the coach under More choices.',
  ],
  roll: 'Roll',
  hold: 'Hold',
  track: {
    banked: 'Banked',
    atRisk: 'At risk',
    lost: 'Lost',
    goal: (goal: number): string => `Goal ${goal}`,
    lane: (name: string, banked: number, goal: number, atRisk: number): string =>
      `${isolated(name)}: ${banked} of ${goal} banked${atRisk > 0 ? `, ${atRisk} at risk` : ''}`,
  },
  prompt: {
    banked: (name: string, count: number): string => `${isolated(name)} banked ${points(count)}.`,
    roll: (name: string): string => `${isolated(name)}, roll the die.`,
    rolling: 'Rolling…',
    thinking: (name: string): string => `${isolated(name)} has the die.`,
    robotRolled: (name: string, face: number, total: number): string =>
      `${isolated(name)} rolled ${face}${making(face, total)}.`,
    rolled: (face: number, total: number): string =>
      `You rolled ${face}${making(face, total)}. Roll or hold?`,
    holdWins: (face: number): string => `You rolled ${face}. Hold to win!`,
    forfeited: (name: string, lost: number): string =>
      lost > 0
        ? `Oink, a 1! ${isolated(name)} loses this turn's ${points(lost)}.`
        : `Oink, a 1! No points for ${isolated(name)} this turn.`,
  },
  coach: {
    title: 'Chance of winning',
    hold: 'if you hold',
    roll: 'if you roll',
    better: 'the better choice',
  },
  end: {
    reached: (name: string, score: number, turns: number): string =>
      `${isolated(name)} banked ${points(score)} in ${counted(turns, 'turn')}.`,
    bestTurn: (name: string, best: number): string => `${isolated(name)}'s best turn: ${points(best)}.`,
    unlucky: (name: string): string => `Brave rolling, ${isolated(name)}!`,
    lookBack: 'Look back',
  },
  review: {
    working: 'Working out the chances…',
    caption: 'Chance of winning, turn by turn',
    turn: 'Turn',
    start: 'Start',
    flawless: (name: string): string =>
      `${isolated(name)} made the best choice every time. The rest was up to the die!`,
    noChoices: (name: string): string => `${isolated(name)} never had a choice to make. That was all luck!`,
    rolledOn: (name: string, turn: number, atRisk: number): string =>
      `On turn ${turn}, ${isolated(name)} rolled again with ${points(atRisk)} to lose. Holding was the better choice.`,
    heldEarly: (name: string, turn: number, atRisk: number): string =>
      `On turn ${turn}, ${isolated(name)} held with ${points(atRisk)}. One more roll was worth the risk.`,
    compared: (better: number, chosen: number): string =>
      better === chosen
        ? 'It was very close, though: both win about as often.'
        : `That wins about ${better} games in 100, instead of ${chosen}.`,
    costliest: 'The choice that cost most',
    assumes: 'These chances are for two players who choose perfectly from then on.',
  },
};
