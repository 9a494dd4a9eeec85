import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { pencilIcon } from '../ui/grown-up-icons.ts';

interface ChildLineProps {
  profile: Profile;
  summary: string;
  title: string;
  children: ComponentChildren;
}

/** What is set for one child, with a button that opens the controls for it. */
export function ChildLine({ profile, summary, title, children }: ChildLineProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="player-line">
        <Avatar avatar={profile.avatar} />
        <span class="player-setting">
          <bdi class="clipped">{profile.name}</bdi>
          <small>{summary}</small>
        </span>
        <Button kind="round" icon={pencilIcon} label={title} onClick={() => setOpen(true)} />
      </div>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
