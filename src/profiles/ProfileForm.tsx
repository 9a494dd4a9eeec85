import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { profiles, type ProfileDetails } from '../storage/profiles.ts';
import { AGES, type Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { onEnter } from '../ui/input/keys.ts';
import { lazy } from '../ui/lazy.tsx';
import { FIRST_AVATARS } from './avatars.ts';
import { FormChip } from './FormChip.tsx';
import type { AvatarToy } from './more-avatars.ts';
import { LONGEST_NAME, profileProblem, tidyName, type ProfileProblem } from './name.ts';
import './profile-form.css';
import { t } from './text.ts';

const MoreAvatars = lazy(async () => (await import('./MoreAvatars.tsx')).MoreAvatars);

interface ProfileFormProps {
  initial?: Profile;
  /** An avatar that a toy unlocks is locked unless this says that the toy is earned. */
  toys?: AvatarToy[];
  submit: { label: string; icon: string };
  onSubmit: (details: ProfileDetails) => Promise<unknown>;
}

/** Its fields are uncontrolled: on a first visit they are in the page, and in use, before this code arrives. */
export function ProfileForm({ initial, toys, submit, onSubmit }: ProfileFormProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const isSaving = useRef(false);
  const [problem, setProblem] = useState<ProfileProblem>();
  const [showsMore, setShowsMore] = useState(initial && !FIRST_AVATARS.some((id) => id === initial.avatar));

  function trySubmit(fields: HTMLFormElement): void {
    if (isSaving.current) return;
    const data = new FormData(fields);
    const name = tidyName(String(data.get('name')));
    const avatar = String(data.get('avatar') ?? initial?.avatar ?? '');
    // With no radio chosen, an age that only a newer version knows is kept.
    const age = data.has('age') ? AGES.find((known) => known === data.get('age')) : initial?.age;
    const others = profiles.get()?.filter(({ id }) => id !== initial?.id);
    const found = profileProblem(name, avatar, others);
    setProblem(found);
    if (found) return;
    isSaving.current = true;
    void onSubmit({ name, avatar, age }).finally(() => (isSaving.current = false));
  }

  useLayoutEffect(() => {
    // head-start.js leaves this mark on a form that was submitted too early.
    if (form.current?.dataset.submitted) trySubmit(form.current);
  }, []);

  return (
    <form
      ref={form}
      class={showsMore ? 'stack profile-form with-more-avatars' : 'stack profile-form'}
      onSubmit={(event) => {
        event.preventDefault();
        trySubmit(event.currentTarget);
      }}
    >
      <label class="field">
        {t('name')}
        <input
          type="text"
          name="name"
          dir="auto"
          autocomplete="off"
          spellcheck={false}
          onKeyDown={onEnter(() => form.current && trySubmit(form.current))}
          {...(initial && { defaultValue: initial.name })}
        />
      </label>
      <fieldset>
        <legend>{t('avatar')}</legend>
        <div class="avatar-chips">
          {FIRST_AVATARS.map((avatar) => (
            <FormChip
              name="avatar"
              value={avatar}
              aria-label={t(`avatar.${avatar}`)}
              {...(initial && { defaultChecked: avatar === initial.avatar })}
            >
              <Avatar avatar={avatar} />
            </FormChip>
          ))}
          {showsMore ? (
            <MoreAvatars own={initial?.avatar} toys={toys} />
          ) : (
            <Button onClick={() => setShowsMore(true)}>{t('moreAvatars')}</Button>
          )}
        </div>
      </fieldset>
      <fieldset>
        <legend>{t('age')}</legend>
        <div class="chips">
          {[...AGES, 'none' as const].map((age) => (
            <FormChip
              name="age"
              value={age}
              {...(initial && { defaultChecked: age === (initial.age ?? 'none') })}
            >
              {t(`age.${age}`)}
            </FormChip>
          ))}
        </div>
      </fieldset>
      <div class="stack form-end">
        <div class="form-problem">
          {problem && <p role="alert">{t(`problem.${problem}`, { most: LONGEST_NAME })}</p>}
        </div>
        <Button kind="primary" type="submit" icon={submit.icon}>
          {submit.label}
        </Button>
      </div>
    </form>
  );
}
