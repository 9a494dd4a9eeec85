import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatList } from '../i18n/format.ts';
import { isolated } from '../i18n/isolate.ts';
import { addProfiles } from '../storage/add-profiles.ts';
import { profiles } from '../storage/profiles.ts';
import type { Age, Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { plusIcon } from '../ui/icons.ts';
import { toast } from '../ui/Toast.tsx';
import { ageChips } from './age-chips.ts';
import { namesInRow, nameTable, type NameTable, type Reading } from './name-table.ts';
import { LONGEST_NAME } from './name.ts';
import {
  LONGEST_LIST,
  MOST_NAMES,
  REASONS,
  findNewcomers,
  withAvatars,
  type Newcomers,
} from './newcomers.ts';
import { t } from './roster-text.ts';
import './roster.css';

const MOST_QUOTED = 12;

/** Pasted names, with a preview that follows the typing. */
export function AddNamesDialog({ onClose }: { onClose: () => void }): VNode {
  const [text, setText] = useState('');
  const [preferred, setPreferred] = useState<Reading>();
  const [age, setAge] = useState<Age | null>(null);
  // The players from before the write, so that the preview stays still while it is stored.
  const [storingBeside, setStoringBeside] = useState<Profile[]>();
  const everyone = storingBeside ?? profiles.get() ?? [];

  const isTooLong = text.length > LONGEST_LIST;
  const table = useMemo(() => nameTable(isTooLong ? '' : text), [text]);
  const reading = table.readings.find((each) => each === preferred) ?? table.readings[0];
  const { names, passedOver } = useMemo(
    () => findNewcomers(table, reading, everyone),
    [table, reading, everyone],
  );
  const isTooMany = names.length > MOST_NAMES;
  const newcomers = isTooMany ? [] : withAvatars(names, everyone);
  const count = newcomers.length;

  async function add(): Promise<void> {
    setStoringBeside(everyone);
    await addProfiles(newcomers.map((details) => ({ ...details, age: age ?? undefined })));
    toast(t('names.added', { count }));
    onClose();
  }

  return (
    <Dialog title={t('names.title')} class="add-names" onClose={onClose}>
      <p class="quiet">{t('names.hint', { most: MOST_NAMES })}</p>
      <label class="field">
        {t('names.field')}
        <textarea
          rows={5}
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {isTooLong && <p role="alert">{t('names.tooMuchText', { most: LONGEST_LIST })}</p>}
      {isTooMany && <p role="alert">{t('names.tooMany', { most: MOST_NAMES })}</p>}
      {table.readings.length > 1 && <Readings table={table} value={reading} onChange={setPreferred} />}
      {!isTooMany && passedOver.length > 0 && <PassedOver passedOver={passedOver} />}
      {!isTooMany && count + passedOver.length > 0 && <h3>{t('names.toAdd', { count })}</h3>}
      {count > 0 && (
        <>
          <ul class="newcomers" aria-label={t('names.toAdd', { count })}>
            {newcomers.map(({ name, avatar }) => (
              <li key={name}>
                <Avatar avatar={avatar} />
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
          <Chips class="ages" legend={t('names.age')} chips={ageChips()} value={age} onChange={setAge} />
        </>
      )}
      <Button
        kind="primary"
        icon={plusIcon}
        disabled={count === 0 || storingBeside !== undefined}
        onClick={() => void add()}
      >
        {t('names.add', { count })}
      </Button>
    </Dialog>
  );
}

interface ReadingsProps {
  table: NameTable;
  value: Reading;
  onChange: (reading: Reading) => void;
}

/** Each way to read the list, with what it makes of one line. */
function Readings({ table: { rows, columns, readings }, ...choice }: ReadingsProps): VNode {
  const example = rows.find((row) => row.filter(Boolean).length > 1) ?? [];
  const chips = readings.map((value) => ({
    value,
    label: t(`names.reading.${value}`),
    note: formatList(namesInRow(example, columns, value).slice(0, 3).map(isolated)),
  }));
  return <Chips class="name-readings" legend={t('names.reading')} chips={chips} {...choice} />;
}

function PassedOver({ passedOver }: Pick<Newcomers, 'passedOver'>): VNode {
  const hasNamesakes = passedOver.some(({ reason }) => reason === 'here' || reason === 'repeat');
  return (
    <section class="passed-over">
      <h3>{t('names.passedOver')}</h3>
      {REASONS.map((why) => {
        const texts = [...new Set(passedOver.flatMap(({ text, reason }) => (reason === why ? text : [])))];
        const quoted = texts.slice(0, MOST_QUOTED).map(isolated);
        if (texts.length > MOST_QUOTED)
          quoted.push(t('names.andMore', { count: texts.length - MOST_QUOTED }));
        const names = formatList(quoted);
        return names && <p key={why}>{t(`names.why.${why}`, { names, most: LONGEST_NAME })}</p>;
      })}
      {hasNamesakes && <p class="quiet">{t('names.namesakes')}</p>}
    </section>
  );
}
