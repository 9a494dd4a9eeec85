import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { handOver } from '../../ui/files/hand-over.ts';
import { printIcon } from '../../ui/grown-up-icons.ts';
import { downloadIcon } from '../../ui/icons.ts';
import { ProgressBar } from '../../ui/ProgressBar.tsx';
import { usePaper } from '../usePaper.ts';
import './report.css';
import type { SectionProps } from './section.ts';
import { ReportPage } from './ReportPage.tsx';
import { t } from './text.ts';

export function Report(props: SectionProps): VNode {
  const [csv, setCsv] = useState<'ready' | 'saving' | 'failed'>('ready');
  const [done, setDone] = useState(0);
  usePaper();

  async function saveCsv(): Promise<void> {
    setCsv('saving');
    setDone(0);
    try {
      const { resultsFile } = await import('../results-file.ts');
      void handOver(await resultsFile(props.player, props.cards, Date.now(), setDone));
      setCsv('ready');
    } catch {
      setCsv('failed');
    }
  }

  return (
    <>
      <div class="report-actions">
        <Button icon={printIcon} onClick={() => print()}>
          {t('report.print')}
        </Button>
        <Button icon={downloadIcon} disabled={csv === 'saving'} onClick={() => void saveCsv()}>
          {t('csv.save')}
        </Button>
        {csv === 'saving' && <ProgressBar label={t('csv.saving')} done={done} />}
        {csv === 'failed' && <p role="alert">{t('csv.failed')}</p>}
      </div>
      <ReportPage {...props} />
    </>
  );
}
