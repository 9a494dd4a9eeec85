import type { VNode } from 'preact';
import { PlayersScreen } from '../profiles/PlayersScreen.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { TOYS } from './toys.tsx';

export { WhoIsPlaying } from '../profiles/WhoIsPlaying.tsx';

/** Some toys unlock avatars, so this screen is handed them. */
export const Screen = ({ player }: ScreenProps): VNode => <PlayersScreen player={player} toys={TOYS} />;
