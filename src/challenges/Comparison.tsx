import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { EndingProps } from '../match/EndingExtras.tsx';
import { Avatar } from '../ui/Avatar.tsx';
import { Confetti } from '../ui/Confetti.tsx';
import { script, useSpoken } from '../ui/voice/script.ts';
import type { AnyChallenger, Rival } from './challenger.ts';
import './challenges.css';
import { t } from './text.ts';

type Props = EndingProps & { challenger: AnyChallenger };

/** The player's score beside the friend's, at the end of a challenge that came with one. */
export function Comparison(props: Props): VNode | undefined {
  // A backup may hold anything here.
  const { success, output } = v.safeParse(props.challenger.rivalSchema, props.save.challenge?.rival);
  return success ? <Scores {...props} rival={output as Rival} /> : undefined;
}

function Scores({ challenger, player, save, celebrate, rival }: Props & { rival: Rival }): VNode {
  const score = challenger.scoreAgainst(save.state, rival);
  const lead = (score - rival.score) * (challenger.fewerWins ? -1 : 1);
  const verdict = t(lead > 0 ? 'versus.ahead' : lead < 0 ? 'versus.behind' : 'versus.level');
  const [saidBefore] = useState(script.get());
  useSpoken(() => [...saidBefore, verdict]);

  const side = (avatar: string, name: string, points: number): VNode => (
    <li>
      <Avatar avatar={avatar} />
      <span>
        <small>{name}</small> {challenger.scoreName(points, rival)}
      </span>
    </li>
  );
  return (
    <div class="challenge-versus">
      <b>{verdict}</b>
      <ul>
        {side(player.avatar, t('versus.you'), score)}
        {side('guest', t('versus.friend'), rival.score)}
      </ul>
      {lead > 0 && !celebrate && <Confetti />}
    </div>
  );
}
