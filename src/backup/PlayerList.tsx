import type { VNode } from 'preact';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import './backup.css';

export function PlayerList({ players }: { players: Profile[] }): VNode {
  return (
    <ul class="backup-players">
      {players.map(({ id, name, avatar }) => (
        <li key={id}>
          <Avatar avatar={avatar} />
          <bdi class="clipped">{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
