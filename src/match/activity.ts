import { observable } from '../lib/observable.ts';

/** True while an unfinished match is on screen: no time to offer an update. */
export const matchInPlay = observable(false);

/** The route that this page was loaded on. */
export const launchRoute = observable('');
