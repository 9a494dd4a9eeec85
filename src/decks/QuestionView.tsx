import type { VNode } from 'preact';
import type { Deck, Question } from '../../machines/shared/deck.ts';
import { isPictureAlone, optionPicture } from '../../machines/shared/pictures.ts';
import { formatNumber } from '../i18n/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { checkIcon } from '../ui/icons.ts';
import { t } from './text.ts';
import { Thumbnail } from './Thumbnail.tsx';

interface QuestionViewProps {
  item: Question;
  number?: number;
  /** The images of a deck that is not stored yet. */
  images?: Deck['images'];
}

/** A question with its right answer marked. */
export function QuestionView({ item, number, images }: QuestionViewProps): VNode {
  return (
    <div class="decks-question">
      <p>
        {number && <span class="decks-number">{formatNumber(number)}</span>}
        <b dir="auto">{item.question || t('blank')}</b>
      </p>
      {item.picture && <Thumbnail picture={item.picture} images={images} />}
      <ul class="decks-options">
        {item.options.map((option) => {
          const picture = optionPicture(item, option);
          const isRight = option !== '' && option === item.answer;
          return (
            <li class={isRight ? 'decks-right' : undefined} data-accent="green">
              {isRight && <Icon path={checkIcon} />}
              {isRight && <span class="unseen">{t('rightAnswer')} </span>}
              {picture && <Thumbnail picture={picture} images={images} />}
              {!isPictureAlone(item, option) && <bdi>{option}</bdi>}
            </li>
          );
        })}
      </ul>
      {item.explanation && <small dir="auto">{item.explanation}</small>}
      {item.level && <small class="decks-level">{t(`level.${item.level}`)}</small>}
    </div>
  );
}
