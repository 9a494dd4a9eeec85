import type { VNode } from 'preact';
import * as v from 'valibot';
import { SUBJECTS, type PracticeOptions } from '../../../machines/practice/state.ts';
import type { SetupProps } from '../../match/game.ts';
import { profileSeat } from '../../match/seating.ts';
import { SetupForm } from '../../match/SetupForm.tsx';
import { useChoices } from '../../match/useChoices.ts';
import { useObservable } from '../../lib/observable.ts';
import { settings } from '../../storage/settings.ts';
import { Chips } from '../../ui/Chips.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { SampleArray } from './Help.tsx';
import pictures from './practice.pictures.json';
import { text } from './text.ts';
import { usePlanner } from './usePlanner.ts';

const words = text.setup;
const choicesSchema = v.object({ subject: v.fallback(v.picklist(SUBJECTS), 'facts') });

export function Setup({ player, start }: SetupProps<PracticeOptions>): VNode {
  const [choices, choose] = useChoices(player, 'practice', choicesSchema);
  const [begin, error] = usePlanner(player.id, (options) => start(options, [profileSeat(player)]));
  const offersQuiz = !useObservable(settings).hiddenGames.includes('trivia');
  const subject = offersQuiz ? choices.subject : 'facts';
  return (
    <SetupForm
      hero={[pictures.seedling, pictures.tulip].map((src) => (
        <Picture src={src} />
      ))}
      lead={words.lead}
      error={error}
      onStart={() => begin(subject)}
    >
      {offersQuiz && (
        <Chips
          class="practice-subjects"
          legend={words.subject}
          chips={SUBJECTS.map((value) => ({
            value,
            label: words.subjects[value],
            picture: value === 'facts' ? <SampleArray /> : <Picture src={pictures.quiz} />,
          }))}
          value={subject}
          onChange={(chosen) => choose({ subject: chosen })}
        />
      )}
    </SetupForm>
  );
}
