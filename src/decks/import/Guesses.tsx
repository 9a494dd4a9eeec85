import type { VNode } from 'preact';
import { isolated } from '../../i18n/isolate.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { t } from '../text.ts';
import type { ReadFile, Step } from './import-machine.ts';
import { importer } from './importer.ts';

/** What the readers guessed about a file, each with a way to say otherwise. */
export function Guesses({ file, step: { options, reading } }: { file: ReadFile; step: Step }): VNode {
  // The first reading's list, so that the lines keep their places as one and another is tried.
  const { encodings } = file.reading;
  const tables = 'tables' in reading ? reading.tables : undefined;
  return (
    <>
      {encodings && (
        <Chips
          class="decks-alphabets"
          legend={t('alphabet.guessed')}
          chips={encodings.map(({ encoding, alphabet, line }) => ({
            value: encoding,
            label: alphabet,
            note: <bdi>{line}</bdi>,
          }))}
          value={options.encoding ?? encodings[0]?.encoding}
          onChange={(encoding) => importer.send({ type: 'SET_ENCODING', encoding })}
        />
      )}
      {tables?.map((table) => (
        <Button onClick={() => importer.send({ type: 'CHANGE_COLUMNS', table })}>
          {table.sheet === undefined
            ? t('columns.change')
            : t('columns.changeIn', { sheet: isolated(table.sheet) })}
        </Button>
      ))}
    </>
  );
}
