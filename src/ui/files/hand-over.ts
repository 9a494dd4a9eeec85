import { isIos, isStandalone } from '../../lib/is-ios.ts';
import { isolatedWhole } from '../../i18n/isolate.ts';
import { download } from './download.ts';
import { canShareFiles, share, shareable } from './share.ts';
import { shareOnNextTap } from './ShareAgain.tsx';
import { t } from './text.ts';

/** How a file left the app, and under what name. Neither way tells whether it was kept, or where. */
export interface HandOver {
  by: 'download' | 'sheet';
  name: string;
}

/** In a Home Screen app on iOS, a download may save nothing, or open a viewer with no way back. */
function mustShare(): boolean {
  return isIos(navigator) && isStandalone(navigator) && canShareFiles();
}

/** Whether the share sheet is a second way here, beside a download. */
export const offersSheetToo = (): boolean => canShareFiles() && !mustShare();

/** The one way out for a file. Null if the user thought better of it, which is no failure. */
export async function handOver(file: File, wanted: HandOver['by'] = 'download'): Promise<HandOver | null> {
  if (wanted === 'sheet' || mustShare()) {
    const sent = shareable(file);
    let sharing = await share(sent);
    if (sharing === 'refused' && mustShare()) sharing = await shareOnNextTap(sent);
    if (sharing === 'shared') return { by: 'sheet', name: sent.name };
    if (sharing === 'cancelled') return null;
  }
  download(file);
  return { by: 'download', name: file.name };
}

export function describeHandOver({ by, name }: HandOver): string {
  return t(by === 'sheet' ? 'sheet' : 'download', { file: isolatedWhole(name) });
}
