import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { profiles } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { onEnter } from '../ui/input/keys.ts';
import { AVATARS } from './avatars.ts';
import { LONGEST_NAME, profileProblem, tidyName, type ProfileProblem } from './name.ts';
import './profile-form.css';
import { t } from './text.ts';

interface ProfileFormProps {
  initial?: Profile;
  submit: { label: string; icon: string };
  onSubmit: (name: string, avatar: string) => Promise<unknown>;
}

/** Its fields are uncontrolled: on a first visit they are in the page, and in use, before this code arrives. */
export function ProfileForm({ initial, submit, onSubmit }: ProfileFormProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const isSaving = useRef(false);
  const [problem, setProblem] = useState<ProfileProblem>();

  function trySubmit(fields: HTMLFormElement): void {
    if (isSaving.current) return;
    const data = new FormData(fields);
    const name = tidyName(String(data.get('name')));
    const avatar = String(data.get('avatar') ?? '');
    const others = profiles.get()?.filter(({ id }) => id !== initial?.id);
    const found = profileProblem(name, avatar, others);
    setProblem(found);
    if (found) return;
    isSaving.current = true;
    void onSubmit(name, avatar).finally(() => (isSaving.current = false));
  }

  useLayoutEffect(() => {
    // head-start.js leaves this mark on a form that was submitted too early.
    if (form.current?.dataset.submitted) trySubmit(form.current);
  }, []);

  return (
    <form
      ref={form}
      class="stack profile-form"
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
          {AVATARS.map((avatar) => (
            <label class="chip covered">
              <input
                type="radio"
                name="avatar"
                value={avatar}
                aria-label={t(`avatar.${avatar}`)}
                {...(initial && { defaultChecked: avatar === initial.avatar })}
              />
              <i class="chip-chosen" />
              <Avatar avatar={avatar} />
            </label>
          ))}
        </div>
      </fieldset>
      <div class="form-problem">
        {problem && <p role="alert">{t(`problem.${problem}`, { most: LONGEST_NAME })}</p>}
      </div>
      <Button kind="primary" type="submit" icon={submit.icon}>
        {submit.label}
      </Button>
    </form>
  );
}
