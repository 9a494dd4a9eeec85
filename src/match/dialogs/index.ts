// These load together, when the first of them is opened. A match is played through without them.
import './dialogs.css';

export { HelpFoot } from './HelpFoot.tsx';
export { NewGameQuestion } from './NewGameQuestion.tsx';
export { OtherSaves } from './OtherSaves.tsx';
export { FellBehind, NewerSave, UnreadableSave } from './Obstacles.tsx';
