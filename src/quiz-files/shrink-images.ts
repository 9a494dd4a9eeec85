import { deckOf } from '../../machines/shared/deck-version.ts';
import type { Picture, Question } from '../../machines/shared/deck.ts';
import { ownImagesOf } from '../../machines/shared/pictures.ts';
import { imageId, imagesProblem } from './images.ts';
import { t } from './native-text.ts';
import { refused, type Reading } from './reading.ts';

/** Scales an image down and strips it of all but its pixels, from one `data:` address to another. */
type Shrink = (address: string) => Promise<string>;

function renamed(question: Question, names: Map<string, string>): Question {
  const rename = <P extends Picture>(one: P): P => ({ ...one, image: names.get(one.image) ?? one.image });
  const { picture, optionPictures } = question;
  return {
    ...question,
    ...(picture && { picture: rename(picture) }),
    ...(optionPictures && { optionPictures: optionPictures.map(rename) }),
  };
}

/** The reading with each image shrunk and named by its hash. One that will not open refuses the file. */
export async function withImagesShrunk(reading: Reading, shrink: Shrink): Promise<Reading> {
  if (reading.kind !== 'deck' || !reading.deck.images) return reading;
  const { questions } = reading.deck;
  const [names, images] = [new Map<string, string>(), new Map<string, string>()];
  for (const [name, given] of Object.entries(reading.deck.images)) {
    // An export's images are shrunk already, and would lose a little each time.
    const address = imageId(given) === name ? given : await shrink(given).catch(() => undefined);
    if (address === undefined) {
      const { question = '' } = questions.find((each) => ownImagesOf([each]).includes(name)) ?? {};
      return refused(t('brokenImage', { question }));
    }
    const id = imageId(address);
    names.set(name, id);
    images.set(id, address);
    const problem = imagesProblem({ images: Object.fromEntries(images) });
    if (problem) return refused(problem);
  }
  const shrunk = {
    questions: questions.map((each) => renamed(each, names)),
    images: Object.fromEntries(images),
  };
  return { ...reading, deck: deckOf({ ...reading.deck, ...shrunk }) };
}
