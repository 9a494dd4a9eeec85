import type { VNode } from 'preact';
import * as v from 'valibot';
import { CLOCK_QUESTIONS } from '../../../machines/practice/clock.ts';
import type { PracticeOptions } from '../../../machines/practice/state.ts';
import { timesTablesSchema } from '../../../machines/shared/times-tables.ts';
import type { SetupProps } from '../../match/game.ts';
import { learningOf, setTablesFor } from '../../match/learning.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import type { Profile } from '../../storage/schema.ts';
import { Chips, type Chip } from '../../ui/Chips.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { SizeBox } from '../../ui/SizeBox.tsx';
import { TableChips } from '../../ui/TableChips.tsx';
import { Bed } from './Bed.tsx';
import { Garden, useTimesRight } from './Garden.tsx';
import { KINDS, quizGamesAmong, openKind, type Kind } from './kinds.ts';
import { planRound } from './plan.ts';
import pictures from './practice.pictures.json';
import { SampleArray } from './SampleArray.tsx';
import { t } from './text.ts';

const choicesSchema = v.object({
  subject: v.fallback(v.picklist(KINDS), 'facts'),
  tables: v.fallback(timesTablesSchema, []),
});

/** The tables that schools teach first. Older children start on "choose for me". */
const CHOICES_BY_AGE = { 'under-5': { tables: [2] }, '5-to-7': { tables: [2, 5, 10] } };

function leadFor(kind: Kind, player: Profile): string {
  if (kind !== 'clock') return t('setup.lead');
  const seconds = learningOf(player).answerSeconds;
  if (seconds === null) return t('setup.lead.noLimit', { count: CLOCK_QUESTIONS });
  return t('setup.lead.clock', { count: CLOCK_QUESTIONS, seconds });
}

export function Setup({ player, tiles: games, problem, start }: SetupProps<PracticeOptions>): VNode {
  const [{ subject, tables }, choose] = useChoices(player, 'practice', choicesSchema, CHOICES_BY_AGE);
  const timesRight = useTimesRight(player, games);
  const kind = openKind(subject, games, player);
  const seats = [profileSeat(player)];
  const setTables = setTablesFor(seats);
  const [quizGame] = quizGamesAmong(games, player);
  const chips: Chip<Kind>[] = [
    { value: 'facts', label: t('setup.facts'), picture: <SampleArray /> },
    { value: 'clock', label: t('setup.clock'), picture: <Picture src={pictures.clock} /> },
  ];
  if (quizGame)
    chips.push({ value: 'quiz', label: quizGame.title(), picture: <Picture src={pictures.quiz} /> });
  return (
    <SetupForm
      class="practice-setup"
      error={problem}
      onStart={() => start((seed) => planRound({ kind, tables }, player, games, seed), seats)}
    >
      {kind === 'quiz' ? (
        <Garden timesRight={timesRight} />
      ) : (
        <SizeBox class="practice-garden">
          <TableChips
            legend={t('setup.tables')}
            value={setTables.length > 0 ? setTables : tables}
            onChange={(ticked) => choose({ tables: ticked })}
            noneNote={t(kind === 'clock' ? 'setup.none.clock' : 'setup.none')}
            isFixed={setTables.length > 0}
            pictureOf={(table) => timesRight && <Bed table={table} timesRight={timesRight} />}
          />
        </SizeBox>
      )}
      <p class="setup-lead">{leadFor(kind, player)}</p>
      <Chips
        hide="legend"
        class="practice-kinds"
        legend={t('setup.subject')}
        chips={chips}
        value={kind}
        onChange={(chosen) => choose({ subject: chosen })}
      />
    </SetupForm>
  );
}
