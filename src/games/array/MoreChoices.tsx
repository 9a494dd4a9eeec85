import type { VNode } from 'preact';
import { COLOURS, type Colour } from '../../../machines/array/state.ts';
import { at } from '../../../machines/shared/list.ts';
import type { Seat } from '../../../machines/shared/seats.ts';
import { isolated } from '../../i18n/format.ts';
import { named } from '../../match/seating.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { RANGES, type Choices, type NumberField } from './choices.ts';
import { t } from './text.ts';

interface MoreChoicesProps {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  seats: Seat[];
}

export function MoreChoices({ choices, choose, seats }: MoreChoicesProps): VNode {
  const { colours } = choices;
  const stepper = (field: NumberField, step?: number): VNode => (
    <Stepper
      label={t(`setup.number.${field}`)}
      value={choices[field]}
      {...RANGES[field]}
      step={step}
      onChange={(typed) => choose({ [field]: typed })}
    />
  );
  const toggle = (field: 'asksProduct' | 'timed' | 'sharedGrid' | 'forfeitRule'): VNode => (
    <Switch on={choices[field]} onChange={(on) => choose({ [field]: on })}>
      {t(`setup.switch.${field}`)}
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
      {toggle('asksProduct')}
      {toggle('timed')}
      {choices.timed && stepper('minutes')}
      {choices.timed && stepper('seconds', 15)}
      {stepper('rows')}
      {stepper('columns')}
      {seats.length > 1 && toggle('sharedGrid')}
      {toggle('forfeitRule')}
      {named(seats).map(({ name }, seat) => (
        <Chips
          class="colour-chips"
          legend={t('setup.colourOf', { name: isolated(name) })}
          hide="labels"
          chips={COLOURS.map((value) => ({ value, label: t(`setup.colour.${value}`), accent: value }))}
          value={colours[seat]}
          onChange={(colour) => chooseColour(seat, colour)}
        />
      ))}
    </>
  );
}
