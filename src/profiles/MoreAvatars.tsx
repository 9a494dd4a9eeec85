import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { sentences } from '../i18n/format.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Icon } from '../ui/Icon.tsx';
import { lockIcon } from '../ui/icons.ts';
import { FormChip } from './FormChip.tsx';
import english from './messages/avatars.en.json' with { type: 'json' };
import './more-avatars.css';
import { MORE_AVATARS, TOY_AVATARS, type AvatarToy } from './more-avatars.ts';

const t = catalogue(english);

interface MoreAvatarsProps {
  /** The player's avatar, which stays theirs whether or not they have its toy. */
  own?: string;
  toys?: AvatarToy[];
}

/** The rest of a form's grid of avatars, and beneath them those that toys unlock. */
export function MoreAvatars({ own, toys = [] }: MoreAvatarsProps): VNode {
  const id = useId();
  const section = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // The button that asked for them has gone, and the focus with it.
    if (document.activeElement === document.body)
      section.current?.parentElement?.querySelector<HTMLElement>(`[value="${MORE_AVATARS[0]}"]`)?.focus();
  }, []);

  return (
    <>
      {MORE_AVATARS.map((avatar) => (
        <FormChip
          name="avatar"
          value={avatar}
          aria-label={t(`avatar.${avatar}`)}
          defaultChecked={avatar === own}
        >
          <Avatar avatar={avatar} />
        </FormChip>
      ))}
      <div ref={section} class="toy-avatars">
        <h3>{t('toys')}</h3>
        <small>{t('toysNote')}</small>
        <div class={toys.length > 0 ? 'toy-avatar-chips with-lines' : 'toy-avatar-chips'}>
          {TOY_AVATARS.map((avatar) => {
            const toy = toys.find((each) => each.avatar === avatar);
            const isLocked = !toy?.isEarned && avatar !== own;
            return (
              <FormChip
                name="avatar"
                value={avatar}
                aria-label={t(`avatar.${avatar}`)}
                aria-describedby={isLocked ? id + avatar : undefined}
                defaultChecked={avatar === own}
                disabled={isLocked}
              >
                <Avatar avatar={avatar} />
                {isLocked && <Icon path={lockIcon} />}
                {isLocked && (
                  <span id={id + avatar} hidden>
                    {sentences(t('locked'), toy?.how ?? t('toysNote'))}
                  </span>
                )}
                {toy && <small aria-hidden="true">{isLocked ? toy.how : t(`avatar.${avatar}`)}</small>}
              </FormChip>
            );
          })}
        </div>
      </div>
    </>
  );
}
