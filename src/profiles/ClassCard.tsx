import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameCard } from '../match/card.ts';
import { writeLocal } from '../storage/local.ts';
import { areMany } from '../storage/profiles.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { pencilIcon } from '../ui/grown-up-icons.ts';
import { plusIcon } from '../ui/icons.ts';
import { Card } from '../ui/Page.tsx';
import { Switch } from '../ui/Switch.tsx';
import { AddNamesDialog } from './AddNames.tsx';
import type { GroupProps } from './group.ts';
import { t } from './players-text.ts';
import { SetSeveral } from './SetSeveral.tsx';
import { IDLE_MINUTES, isSharedTablet, SHARED_KEY } from './shared-tablet.ts';

const tableIcon = 'M3.5 4.5h17v15h-17zM3.5 9.5h17M3.5 14.5h17M10 4.5v15';

/** What is for several children. Beside an only child, it just offers to add more. */
export function ClassCard(props: GroupProps & { cards: GameCard[] }): VNode {
  const [dialog, setDialog] = useState<'names' | 'several'>();
  const close = (): void => setDialog(undefined);
  const areSeveral = props.group.length > 1;
  return (
    <Card title={t('family.title')}>
      {areSeveral && (
        <Button href="#/class" icon={tableIcon}>
          {t('family.class')}
        </Button>
      )}
      {areSeveral && !areMany(props.group) && (
        <Button icon={pencilIcon} onClick={() => setDialog('several')}>
          {t('several.title')}
        </Button>
      )}
      <Button icon={plusIcon} onClick={() => setDialog('names')}>
        {t('players.addList')}
      </Button>
      {areSeveral && <SharedSwitch />}
      {dialog === 'names' && <AddNamesDialog onClose={close} />}
      {dialog === 'several' && (
        <Dialog title={t('several.title')} onClose={close}>
          <SetSeveral {...props} />
        </Dialog>
      )}
    </Card>
  );
}

function SharedSwitch(): VNode {
  const [, redraw] = useState({});
  function choose(on: boolean): void {
    writeLocal(SHARED_KEY, on);
    redraw({});
  }
  return (
    <div>
      <Switch on={isSharedTablet()} onChange={choose}>
        <b>{t('family.shared')}</b>
      </Switch>
      <small>{t('family.sharedNote', { minutes: IDLE_MINUTES })}</small>
    </div>
  );
}
