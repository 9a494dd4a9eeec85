import type { VNode } from 'preact';
import { OPTION_LETTERS } from '../../../machines/shared/question.ts';
import { HowTo } from '../../match/HowTo.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { againIcon, checkIcon } from '../../ui/icons.ts';
import { hasKeyboard } from '../../ui/input/keys.ts';
import { DeckPicture } from './DeckPicture.tsx';
import { t } from './text.ts';

export function Help(): VNode {
  const illustrations = [
    <DeckPicture deckId="space" />,
    OPTION_LETTERS.slice(0, 2).map((letter) => <b class="trivia-token">{letter}</b>),
    <b class="trivia-token" data-accent="green">
      <Icon path={checkIcon} />
    </b>,
    <b class="trivia-token">
      <Icon path={againIcon} />
    </b>,
  ];
  const steps = [
    t(hasKeyboard() ? 'help.pick.keys' : 'help.pick'),
    t(hasKeyboard() ? 'help.answer.keys' : 'help.answer'),
    t('help.next'),
    t('help.retry'),
  ];
  return <HowTo steps={steps} illustrations={illustrations} />;
}
