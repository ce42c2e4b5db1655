import { plural, t } from '@lingui/core/macro';
import { Timer, Vote } from '../../kit/index.ts';
import { PromptCard } from './prompt.tsx';
import { isOffered, type Props } from './props.ts';
import { wordPrompt } from './wording.ts';

function adviceFor(props: Props, hasVoted: boolean): string {
  const { view, tv } = props;
  if (view.closing) return t`A few more seconds for the audience.`;
  if (tv) return t`Vote for the funniest on your own screen.`;
  if (!isOffered(props, 'vote')) return view.yourGroup ? t`The others vote on this one. Keep a straight face!` : '';
  if (hasVoted) return t`You can still change your vote.`;
  return view.yourAnswer === undefined ? t`Tap the funniest.` : t`Tap the funniest that is not yours.`;
}

export function Voting(props: Props) {
  const { view, moves, audienceChoice, move } = props;
  const { prompt = { text: '' }, answers = [], votes = 0, yourVote } = view;
  const chosen = audienceChoice?.type === 'vote' ? audienceChoice.answer : yourVote;
  const mayVote = isOffered(props, 'vote');
  const choices = answers.map((text, id) => ({
    id,
    label: text ?? t`Hidden by the host`,
    disabled: text === null || (mayVote && !moves.some((each) => each.type === 'vote' && each.answer === id)),
  }));
  return (
    <>
      <PromptCard prompt={prompt} />
      <Vote
        oneByOne
        label={wordPrompt(prompt)}
        {...{ choices, chosen }}
        onVote={mayVote ? (answer) => move({ type: 'vote', answer }) : undefined}
      />
      <p class="ll-advice soft">{adviceFor(props, chosen !== undefined)}</p>
      <div class="ll-ballots" role="img" aria-label={plural(votes, { one: '# vote', other: '# votes' })}>
        {Array.from({ length: votes }, (_, place) => (
          <i key={place} />
        ))}
      </div>
      <Timer />
    </>
  );
}
