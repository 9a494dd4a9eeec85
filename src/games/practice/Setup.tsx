import type { VNode } from 'preact';
import * as v from 'valibot';
import { SUBJECTS, type PracticeOptions } from '../../../machines/practice/state.ts';
import type { SetupProps } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { SampleArray } from './Help.tsx';
import { planRound } from './plan.ts';
import pictures from './practice.pictures.json';
import { quizGamesAmong, useOpenSubject } from './subjects.ts';
import { t } from './text.ts';

const choicesSchema = v.object({ subject: v.fallback(v.picklist(SUBJECTS), 'facts') });

export function Setup({ player, cards: games, problem, start }: SetupProps<PracticeOptions>): VNode {
  const [choices, choose] = useChoices(player, 'practice', choicesSchema);
  const subject = useOpenSubject(choices.subject, games);
  const [quizGame] = quizGamesAmong(games);
  return (
    <SetupForm
      hero={[pictures.seedling, pictures.tulip].map((src) => (
        <Picture src={src} />
      ))}
      lead={t('setup.lead')}
      error={problem}
      onStart={() => start(() => planRound(player.id, subject, games), [profileSeat(player)])}
    >
      {quizGame && (
        <Chips
          class="practice-subjects"
          legend={t('setup.subject')}
          chips={SUBJECTS.map((value) => ({
            value,
            label: value === 'facts' ? t('setup.facts') : quizGame.title(),
            picture: value === 'facts' ? <SampleArray /> : <Picture src={pictures.quiz} />,
          }))}
          value={subject}
          onChange={(chosen) => choose({ subject: chosen })}
        />
      )}
    </SetupForm>
  );
}
