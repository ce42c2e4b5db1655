import { plural, t } from '@lingui/core/macro';
import type { Result, ScoredAnswer } from '../../../../shared/games/last-laugh/schemas.ts';
import { Player, Vote } from '../../kit/index.ts';
import { PromptCard } from './prompt.tsx';
import type { Props } from './props.ts';
import { isLastRound, wordPrompt } from './wording.ts';

export function Credit({ writers, points }: ScoredAnswer) {
  return (
    <span class="ll-credit">
      {writers.map((seat) => (
        <Player key={seat} seat={seat} />
      ))}
      <b>{plural(points, { one: '# point', other: '# points' })}</b>
    </span>
  );
}

function remarkOn({ answers }: Result, isDoubled: boolean): string {
  const shown = answers.filter((answer) => answer !== null);
  if (shown.length === 0) return '';
  if (answers.length === 1 && shown.some(({ writers }) => writers.length > 1)) return t`Great minds think alike!`;
  if (shown.length === 1 && shown[0]?.share === 50) return t`With no rival, an answer gets half the points.`;
  if (shown.every(({ votes, share }) => votes === 0 && share > 0))
    return t`Nobody voted, so each gets half the points.`;
  if (shown.some(({ votes, share }) => share === 100 && votes > 1)) return t`Every single vote!`;
  return isDoubled ? t`Last round: double points!` : t`An answer’s points are its percentage of the votes.`;
}

export function ResultOnShow({ view }: Props) {
  const [result] = view.results ?? [];
  if (!result) return null;
  const choices = result.answers.map((answer, id) =>
    answer
      ? { id, label: answer.text, note: <Credit {...answer} />, voters: answer.voters, votes: answer.votes }
      : { id, label: t`Hidden by the host`, disabled: true },
  );
  return (
    <>
      <PromptCard prompt={result.prompt} laughs />
      <Vote result label={wordPrompt(result.prompt)} choices={choices} />
      <p class="ll-advice ll-remark">{remarkOn(result, isLastRound(view))}</p>
    </>
  );
}
