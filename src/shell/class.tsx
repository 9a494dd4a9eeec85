import type { VNode } from 'preact';
import { ClassScreen } from '../class/view/ClassScreen.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { TASK_GAMES } from './task-games.ts';

export const Screen = (props: ScreenProps): VNode => <ClassScreen {...props} games={TASK_GAMES} />;
