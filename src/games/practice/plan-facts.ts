import { arePlainlyKnown } from '../../../machines/practice/probe.ts';
import { FORMS, type FactCard, type PracticeOptions } from '../../../machines/practice/state.ts';
import { factItem } from '../../../machines/shared/items.ts';
import { at } from '../../../machines/shared/list.ts';
import type { Attempts } from '../../progress/attempts.ts';
import { factsUpTo, FIRST_MAP_SIZE, isKnown, LARGEST_FACTOR, type Fact } from '../../progress/facts.ts';
import { hasRecentMiss, stagesFor, stagesInReach, triesAt, type Stage } from './level.ts';
import { LARGEST_ROUND, schedule, type Recall } from './schedule.ts';
import { shufflerFor, type Shuffler } from './shuffler.ts';

/** The most new facts that one stage puts in a round. */
const RUNG_SIZE = 5;
/** A round opens with any of its first few facts. */
const OPENERS = 3;
/** With this many facts to learn, a round is about them. */
const ENOUGH_TO_LEARN = 4;
/** In such a round, an easy fact comes after this many others. */
const BETWEEN_EASY_ONES = 4;

export interface Learner {
  attempts: Attempts;
  /** The items that games other than Practice have asked. */
  metInGames: Set<string>;
  recall: Recall;
}

const itemOf = (fact: Fact): string => factItem(...fact);

/** In any order, but for the ones, which show least. */
function mixed(facts: Fact[], shuffled: Shuffler): Fact[] {
  return shuffled(facts).sort(([a], [b]) => Number(a === 1) - Number(b === 1));
}

function scheduled(facts: Fact[], { attempts, recall }: Learner): Fact[] {
  const byItem = new Map(facts.map((fact) => [itemOf(fact), fact]));
  return schedule([...byItem.keys()], attempts, recall).map((item) => byItem.get(item) as Fact);
}

/** One of `extras` after every `gap` of `facts`, for as long as there are both. */
function woven(facts: Fact[], extras: Fact[], gap: number): Fact[] {
  return facts.flatMap((fact, index) => {
    const extra = extras[(index + 1) / gap - 1];
    return extra ? [fact, extra] : [fact];
  });
}

/** The two lists by turns, and then the rest of the longer. */
function byTurns(first: Fact[], second: Fact[]): Fact[] {
  return [...woven(first, second, 1), ...second.slice(first.length)];
}

function fromTables(tables: number[], learner: Learner, shuffled: Shuffler): Fact[] {
  const ofTables = factsUpTo(LARGEST_FACTOR).filter((fact) => fact.some((factor) => tables.includes(factor)));
  const facts = mixed(ofTables, shuffled);
  // They were asked for, so none waits for a later round while this one has room.
  return [...new Set([...scheduled(facts, learner), ...facts])];
}

/** Easy facts are a rest between those being learned, and then take turns with those that are known. */
function withExtras(work: Fact[], extras: Fact[], attempts: Attempts): Fact[] {
  const areToLearn = work.map((fact) => !isKnown(attempts, fact));
  if (areToLearn.filter(Boolean).length < ENOUGH_TO_LEARN) return byTurns(work, extras);
  const end = areToLearn.lastIndexOf(true) + 1;
  const learning = woven(work.slice(0, end), extras, BETWEEN_EASY_ONES);
  return [...learning, ...woven(work.slice(end), extras.slice(learning.length - end), 1)];
}

/** What is to be learned at the child's level, with a few of the facts that they plainly know. */
function fromLevel(stages: Stage[], learner: Learner, shuffled: Shuffler): Fact[] {
  const { attempts, metInGames } = learner;
  const triesOf = (fact: Fact): number => triesAt(attempts, fact).length;
  const inReach = stagesInReach(stages);

  // They are asked now and then, so that the map fills in.
  const easy = inReach
    .flatMap((stage) => (stage.isPlainlyKnown ? stage.facts : []))
    .filter((fact) => !isKnown(attempts, fact) && !hasRecentMiss(triesAt(attempts, fact)));
  const begun = shuffled(easy.filter(triesOf)).sort((a, b) => triesOf(b) - triesOf(a));
  const untried = easy.filter((fact) => !triesOf(fact));
  const extras = byTurns(begun, mixed(untried, shuffled));

  // A miss beyond the child's reach waits until they get there, unless two dice may ask it again tomorrow.
  const comesUpInGames = (fact: Fact): boolean => fact[1] <= FIRST_MAP_SIZE && metInGames.has(itemOf(fact));
  const reviews = stages.flatMap((stage) =>
    stage.facts.filter(
      (fact) => triesOf(fact) && (inReach.includes(stage) || isKnown(attempts, fact) || comesUpInGames(fact)),
    ),
  );
  const fresh = inReach.flatMap((stage) => (stage.isPlainlyKnown ? [] : mixed(stage.unmet, shuffled)));
  const work = scheduled(
    [...reviews.filter((fact) => !easy.includes(fact)), ...fresh.slice(0, RUNG_SIZE)],
    learner,
  );
  return withExtras(work, extras, attempts);
}

/** The stages from the child's level up, for as far as new facts could show each to be plainly known. */
function stagesToProbe(stages: Stage[]): Stage[] {
  const ahead = stages.filter(({ isPassed }) => !isPassed);
  const end = ahead.findIndex(({ unmet, firstSights }) => unmet.length === 0 || arePlainlyKnown(firstSights));
  return end < 0 ? ahead : ahead.slice(0, end);
}

/** Either way round. Once it is known it may be a division or lack a factor, and a chosen table is the one given. */
function cardFor(fact: Fact, tables: number[], attempts: Attempts, shuffled: Shuffler): FactCard {
  const factors = shuffled(fact) as Fact;
  const [form] = isKnown(attempts, fact) ? shuffled([null, ...FORMS]) : [];
  if (!form) return { kind: 'fact', factors };
  factors.sort((a, b) => Number(tables.includes(b)) - Number(tables.includes(a)));
  return { kind: 'fact', factors, form };
}

/** A round of these times tables, or with none, of whatever suits the child. */
export function planFacts(tables: number[], learner: Learner, seed: number): PracticeOptions {
  const shuffled = shufflerFor(seed);
  const stages = stagesFor(learner.attempts);
  const isChosen = tables.length > 0;
  const planned = isChosen ? fromTables(tables, learner, shuffled) : fromLevel(stages, learner, shuffled);
  const facts = [...shuffled(planned.slice(0, OPENERS)), ...planned.slice(OPENERS, LARGEST_ROUND)];

  const probed = isChosen ? [] : stagesToProbe(stages);
  // The first rung is the level's new facts, which are in the round already.
  const rungs = probed.map(({ unmet }, index) =>
    index === 0 ? unmet.filter((fact) => facts.includes(fact)) : mixed(unmet, shuffled).slice(0, RUNG_SIZE),
  );
  return {
    subject: 'facts',
    tables,
    cards: [...facts, ...rungs.slice(1).flat()].map((fact) =>
      cardFor(fact, tables, learner.attempts, shuffled),
    ),
    probe: rungs.map((rung, index) => ({ items: rung.map(itemOf), earlier: at(probed, index).firstSights })),
  };
}
