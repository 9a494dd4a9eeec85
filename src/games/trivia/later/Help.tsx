import type { VNode } from 'preact';
import { OPTION_LETTERS } from '../../../../machines/shared/question.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { HowTo } from '../../../match/HowTo.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { againIcon, checkIcon } from '../../../ui/icons.ts';
import { hasKeyboard } from '../../../ui/input/keys.ts';
import { Picture } from '../../../ui/Picture.tsx';
import './help.css';
import pictures from './later.pictures.json';
import english from './messages/help.en.json' with { type: 'json' };

const t = catalogue(english);

export function Help(): VNode {
  const illustrations = [
    <Picture src={pictures.deck} />,
    OPTION_LETTERS.slice(0, 2).map((letter) => <b class="trivia-token">{letter}</b>),
    <b class="trivia-token" data-accent="green">
      <Icon path={checkIcon} />
    </b>,
    <b class="trivia-token">
      <Icon path={againIcon} />
    </b>,
  ];
  const steps = [
    t(hasKeyboard() ? 'pick.keys' : 'pick'),
    t(hasKeyboard() ? 'answer.keys' : 'answer'),
    t('next'),
    t('retry'),
  ];
  return <HowTo steps={steps} illustrations={illustrations} />;
}
