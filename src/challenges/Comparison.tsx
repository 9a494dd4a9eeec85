import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Confetti } from '../ui/Confetti.tsx';
import { script, useSpoken } from '../ui/voice/script.ts';
import './challenges.css';
import type { ChallengeResult } from './result.ts';
import { t } from './text.ts';

export function Verdict({ result }: { result: ChallengeResult }): VNode {
  const words = t(`verdict.${result.standing}`);
  const [saidBefore] = useState(script.get());
  useSpoken(() => [...saidBefore, words]);
  return <span class="challenge-verdict">{words}</span>;
}

function Side({ avatar, name, score }: { avatar: string; name: string; score: string }): VNode {
  return (
    <li>
      <Avatar avatar={avatar} />
      <span>
        <small>{name}</small> {score}
      </span>
    </li>
  );
}

interface ComparisonProps {
  result: ChallengeResult;
  player: Profile;
  hasConfetti?: boolean;
}

/** The player's score beside the friend's. */
export function Comparison({ result, player, hasConfetti }: ComparisonProps): VNode {
  return (
    <>
      <ul class="challenge-versus">
        <Side avatar={player.avatar} name={t('versus.you')} score={result.own} />
        <Side avatar="guest" name={t('versus.friend')} score={result.theirs} />
      </ul>
      {result.standing === 'ahead' && !hasConfetti && <Confetti />}
    </>
  );
}
