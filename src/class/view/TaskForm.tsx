import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckListing } from '../../decks/decks.ts';
import { ChildChooser } from '../../profiles/ChildChooser.tsx';
import type { Profile, Task } from '../../storage/schema.ts';
import { addTask, partsOf } from '../../storage/tasks.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { checkIcon } from '../../ui/icons.ts';
import { TableChips } from '../../ui/TableChips.tsx';
import { assignmentsOf } from '../assignments.ts';
import type { TaskGame } from '../game-task.ts';
import { Limits } from './Limits.tsx';
import { t } from './text.ts';

interface TaskFormProps {
  everyone: Profile[];
  decks: DeckListing[];
  games: TaskGame[];
  onClose: () => void;
}

function lengthNote({ size }: DeckListing, games: TaskGame[]): string | undefined {
  const game = games.find(({ part }) => part === 'deck');
  const count = game?.questionsFrom?.(size) ?? size;
  return game && t(count < size ? 'form.sample' : 'form.whole', { count, size, game: game.tile.title() });
}

export function TaskForm({ everyone, decks, games, onClose }: TaskFormProps): VNode {
  const [tables, setTables] = useState<number[]>([]);
  const [deckId, setDeckId] = useState('');
  const [isForAll, setIsForAll] = useState(true);
  const [chosen, setChosen] = useState<string[]>([]);
  const [wasTried, setWasTried] = useState(false);

  const deck = decks.find(({ id }) => id === deckId);
  const work: Pick<Task, 'tables' | 'deck' | 'children'> = {
    tables,
    ...(deck && { deck: { id: deck.id, name: deck.category } }),
    children: isForAll ? 'everyone' : chosen,
  };
  const assignments = everyone.flatMap((child) =>
    assignmentsOf({ ...work, id: '', setAt: 0 }, child, { games, decks }),
  );
  const hasWork = partsOf(work).length > 0;

  function submit(): void {
    setWasTried(true);
    if (assignments.length === 0) return;
    void addTask(work);
    onClose();
  }

  const group = (label: string, isBuiltIn: boolean): VNode | false => {
    const listed = decks.filter((one) => one.isBuiltIn === isBuiltIn && one.size > 0);
    return (
      listed.length > 0 && (
        <optgroup label={label}>
          {listed.map(({ id, category }) => (
            <option key={id} value={id}>
              {category}
            </option>
          ))}
        </optgroup>
      )
    );
  };

  return (
    <Dialog title={t('setTask')} class="class-form" onClose={onClose}>
      <TableChips
        legend={t('form.tables')}
        value={tables}
        onChange={setTables}
        noneNote={t('form.noTables')}
      />
      <div class="field">
        <label for="class-deck">{t('form.deck')}</label>
        <select
          id="class-deck"
          value={deckId}
          onChange={({ currentTarget }) => setDeckId(currentTarget.value)}
        >
          <option value="">{t('form.noDeck')}</option>
          {group(t('form.ownDecks'), false)}
          {group(t('form.builtInDecks'), true)}
        </select>
        {deck && <small>{lengthNote(deck, games)}</small>}
      </div>
      {everyone.length > 1 && (
        <Chips
          legend={t('form.who')}
          chips={[
            { value: true, label: t('form.everyone') },
            { value: false, label: t('form.some') },
          ]}
          value={isForAll}
          onChange={setIsForAll}
        />
      )}
      {!isForAll && <ChildChooser everyone={everyone} chosen={chosen} onChange={setChosen} />}
      <Limits assignments={assignments} />
      <small>{t('form.how')}</small>
      <div class="class-form-foot">
        {wasTried && assignments.length === 0 && (
          <p role="alert">{t(hasWork ? 'form.needsChildren' : 'form.needsWork')}</p>
        )}
        <Button kind="primary" icon={checkIcon} onClick={submit}>
          {t('form.submit')}
        </Button>
      </div>
    </Dialog>
  );
}
