import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { handOver } from '../../ui/files/hand-over.ts';
import { downloadIcon, printIcon } from '../../ui/icons.ts';
import './report.css';
import type { SectionProps } from './section.ts';
import { Sheet } from './Sheet.tsx';
import { t } from './text.ts';

export function Report(props: SectionProps): VNode {
  const [csv, setCsv] = useState<'ready' | 'saving' | 'failed'>('ready');

  // Printing restyles the whole page, which report.css can only reach from its root.
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('shows-report');
    return () => classList.remove('shows-report');
  }, []);

  async function saveCsv(): Promise<void> {
    setCsv('saving');
    try {
      const { resultsFile } = await import('../csv.ts');
      void handOver(await resultsFile(props.player, props.cards, Date.now()));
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
          {t(csv === 'saving' ? 'csv.saving' : 'csv.save')}
        </Button>
        {csv === 'failed' && <p role="alert">{t('csv.failed')}</p>}
      </div>
      <Sheet {...props} />
    </>
  );
}
