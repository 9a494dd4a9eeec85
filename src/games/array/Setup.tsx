import type { VNode } from 'preact';
import { LEVELS } from '../../../machines/array/bot.ts';
import { COLOURS, type ArrayOptions } from '../../../machines/array/state.ts';
import { formatList, formatNumber, sentences } from '../../i18n/format.ts';
import type { SetupProps } from '../../match/game.ts';
import { setTablesFor } from '../../match/learning.ts';
import { FriendChips, OpponentChips } from '../../match/SeatChips.tsx';
import { OPPONENTS } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { ArrayPicture } from '../../ui/ArrayPicture.tsx';
import { Chips } from '../../ui/Chips.tsx';
import { Die } from '../../ui/Die.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Picture } from '../../ui/Picture.tsx';
import pictures from './array.pictures.json';
import { useArrayChoices, mistakeIn, numberFields, optionsFrom, RULES, seatsFrom } from './choices.ts';
import { t } from './text.ts';
import { useTally } from './useTally.ts';

const MoreChoices = lazy(async () => (await import('./later/MoreChoices.tsx')).MoreChoices);

function leadFor({ mostSquares, tables, forfeitRule }: ArrayOptions, isSolo: boolean): string {
  if (mostSquares) return t(isSolo ? 'setup.lead.stars' : 'setup.lead.most');
  if (tables) return t('setup.lead.lastGrid');
  return t(forfeitRule ? 'setup.lead.classic' : 'setup.lead.endless');
}

function tablesLine(options: ArrayOptions, areFixed: boolean): string | undefined {
  if (!options.tables) return undefined;
  const tables = formatList(options.tables.map(formatNumber));
  return t(areFixed ? 'setup.fixedTables' : 'setup.tables', { tables });
}

export function Setup({ player, start }: SetupProps<ArrayOptions>): VNode {
  const [choices, choose] = useArrayChoices(player);
  const { opponent, level, friendId } = choices;
  const seats = seatsFrom(choices, player);
  const options = optionsFrom(choices, seats);
  const { won = 0, lost = 0 } = useTally(player, options) ?? {};
  const mistake = mistakeIn(choices, options);
  const areTablesFixed = setTablesFor(seats).length > 0;

  return (
    <SetupForm
      class="array-setup"
      hero={
        <>
          <span class="array-hero-dice">
            <Die face={3} decorative />
            <Die face={4} decorative />
          </span>
          <span class="array-hero-block">
            <ArrayPicture rows={3} columns={4} />
          </span>
        </>
      }
      lead={leadFor(options, seats.length === 1)}
      summary={sentences(tablesLine(options, areTablesFixed), won + lost > 0 && t('tally', { won, lost }))}
      foldedError={mistake?.message}
      onStart={() => start(options, seats)}
      more={
        <MoreChoices
          choices={choices}
          choose={choose}
          seats={seats}
          options={options}
          areTablesFixed={areTablesFixed}
          numbers={numberFields(options)}
          wrongNumber={mistake?.number}
          palette={COLOURS}
        />
      }
    >
      <Chips
        class="array-rules"
        legend={t('setup.rules')}
        hide="legend"
        chips={RULES.map((value) => ({
          value,
          label: t(`rules.${value}`),
          picture: <Picture src={pictures[value]} />,
        }))}
        value={choices.rules}
        onChange={(rules) => choose({ rules })}
      />
      <OpponentChips among={OPPONENTS} value={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
      {opponent === 'computer' && (
        <Chips
          legend={t('setup.strength')}
          chips={LEVELS.map((value) => ({
            value,
            label: t(`setup.level.${value}`),
            picture: <Picture src={pictures[value]} />,
          }))}
          value={level}
          onChange={(chosen) => choose({ level: chosen })}
        />
      )}
      {opponent === 'friend' && (
        <FriendChips player={player} value={friendId} onChange={(chosen) => choose({ friendId: chosen })} />
      )}
    </SetupForm>
  );
}
