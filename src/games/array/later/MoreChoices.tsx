import type { VNode } from 'preact';
import type { ArrayOptions, Colour } from '../../../../machines/array/state.ts';
import { at } from '../../../../machines/shared/list.ts';
import type { Seat } from '../../../../machines/shared/seats.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { isolated } from '../../../i18n/isolate.ts';
import { named } from '../../../match/seating.ts';
import { Chips } from '../../../ui/Chips.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { TableChips } from '../../../ui/TableChips.tsx';
import type { Choices, NumberField } from '../choices.ts';
import english from './messages/more-choices.en.json' with { type: 'json' };
import './more-choices.css';

const t = catalogue(english);

interface MoreChoicesProps {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  seats: Seat[];
  options: ArrayOptions;
  areTablesFixed: boolean;
  numbers: NumberField[];
  wrongNumber: NumberField | undefined;
  palette: readonly Colour[];
}

export function MoreChoices(props: MoreChoicesProps): VNode {
  const { choices, choose, seats, options, areTablesFixed, numbers, wrongNumber, palette } = props;
  const { colours } = choices;
  const stepper = (number: NumberField): VNode => (
    <Stepper
      key={number.field}
      label={t(`number.${number.field}`)}
      value={choices[number.field]}
      {...number}
      isWrong={number === wrongNumber}
      onChange={(typed) => choose({ [number.field]: typed })}
    />
  );
  const toggle = (field: 'asksProduct' | 'timed' | 'sharedGrid' | 'forfeitRule'): VNode => (
    <Switch on={choices[field]} onChange={(on) => choose({ [field]: on })}>
      {t(`switch.${field}`)}
    </Switch>
  );
  // Taking the other player's colour swaps the two, so they always differ.
  const chooseColour = (seat: number, colour: Colour): void =>
    choose({
      colours: colours.map((old, index) =>
        index === seat ? colour : old === colour ? at(colours, seat) : old,
      ),
    });

  return (
    <>
      <TableChips
        legend={t('tables')}
        value={options.tables ?? []}
        onChange={(tables) => choose({ tables })}
        noneNote={t('noTables')}
        isFixed={areTablesFixed}
      />
      {toggle('asksProduct')}
      {toggle('timed')}
      {numbers.map(stepper)}
      {seats.length > 1 && toggle('sharedGrid')}
      {!options.mostSquares && !options.tables && toggle('forfeitRule')}
      {named(seats).map(({ name }, seat) => (
        <Chips
          class="colour-chips"
          legend={t('colourOf', { name: isolated(name) })}
          hide="labels"
          chips={palette.map((value) => ({ value, label: t(`colour.${value}`), accent: value }))}
          value={colours[seat]}
          onChange={(colour) => chooseColour(seat, colour)}
        />
      ))}
    </>
  );
}
