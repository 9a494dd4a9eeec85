import { PICTURES } from '../../../machines/memory/cards.ts';
import type { Picture, Question } from '../../../machines/shared/deck.ts';
import { BUILT_IN, distinctPictures } from '../../../machines/shared/pictures.ts';
import { shuffle, type Random } from '../../../machines/shared/random.ts';
import { builtInName, type BuiltInName } from '../../decks/built-in-names.ts';
import { t } from './deck-text.ts';

/** They fill the board of a small deck. There are as many as the largest board has pairs. */
// prettier-ignore
const SPARE_ANIMALS: BuiltInName[] = [
  'cow', 'pig', 'duck', 'owl', 'frog', 'lion', 'elephant', 'giraffe', 'panda', 'fish', 'crab', 'butterfly',
];

/** Seven balloons look much like eight, so an image comes a second time only once all have come. */
function mostDifferentFirst(pictures: Picture[]): Picture[] {
  const firsts = new Set(new Map(pictures.map((picture) => [picture.image, picture])).values());
  return [...firsts, ...pictures.filter((picture) => !firsts.has(picture))];
}

/** A player who only hears the cards must be able to tell them apart too. */
function namedApart(pictures: Picture[]): Picture[] {
  const taken = new Set<string>();
  return pictures.map((picture) => {
    const name = picture.description;
    let description = name;
    for (let number = 2; taken.has(description.toLowerCase()); number++)
      description = t('numbered', { name, number });
    taken.add(description.toLowerCase());
    return { ...picture, description };
  });
}

/** The pictures, and then animals if there are too few. */
export function withSpares(own: Picture[], random: Random): Picture[] {
  const spares = SPARE_ANIMALS.map((name) => ({
    image: BUILT_IN + name,
    description: builtInName(name),
  })).filter((spare) => !own.some(({ image }) => image === spare.image));
  return namedApart([...own, ...shuffle(random, spares)[0]].slice(0, PICTURES));
}

/** A match's pictures, with the deck's own in a random order. Short codes name them by their seed. */
export function choosePictures(questions: Question[], random: Random): Picture[] {
  const [own, next] = shuffle(random, distinctPictures(questions));
  return withSpares(mostDifferentFirst(own), next);
}
