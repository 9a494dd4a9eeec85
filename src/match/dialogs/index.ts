// These load together, when the first of them is opened. A match is played through without them.
import './dialogs.css';

export { HelpDialog } from './HelpDialog.tsx';
export { NewGameDialog } from './NewGameDialog.tsx';
export { OtherSaves } from './OtherSaves.tsx';
