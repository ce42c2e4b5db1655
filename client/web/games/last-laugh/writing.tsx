import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { ANSWER_LENGTH } from '../../../../shared/games/last-laugh/manifest.ts';
import { Button, SpeakButton, TextEntry, Timer } from '../../kit/index.ts';
import { Mascot, PromptCard } from './prompt.tsx';
import { isOffered, type Props } from './props.ts';
import { Roster } from './roster.tsx';
import { isLastRound, wordPrompt } from './wording.ts';

function Desk({ view: { prompt, round, yourText, closing }, move, moveQuietly }: Props) {
  return (
    <>
      {prompt && <PromptCard prompt={prompt} />}
      {prompt && <SpeakButton text={wordPrompt(prompt)} />}
      <TextEntry
        id={round}
        label={t`Your funniest answer`}
        maxLength={ANSWER_LENGTH}
        draft={yourText}
        closing={!!closing}
        onDraft={(text) => moveQuietly({ type: 'answer', text, draft: true })}
        onSubmit={(text) => move({ type: 'answer', text })}
      />
      {round === 0 && (
        <p class="soft">{t`Someone else has this prompt too. The room will vote, without knowing who wrote what.`}</p>
      )}
    </>
  );
}

function Wings(props: Props) {
  const { view, seat, tv, move } = props;
  const hasHandedIn = seat !== null && view.finished?.includes(seat);
  const advice = tv ? t`Your prompt is on your own screen.` : t`You get to vote on the answers.`;
  return (
    <>
      <div class="ll-wings">
        <Mascot />
        <div>
          <h2>{hasHandedIn ? t`Handed in. Keep it to yourself!` : t`Everyone is writing`}</h2>
          <p class="soft" dir="auto">
            {seat === null ? advice : view.yourText}
          </p>
        </div>
      </div>
      {isOffered(props, 'take-back') && (
        <div class="ll-buttons">
          <Button label={t`Change my answer`} icon="pencil" onClick={() => move({ type: 'take-back' })} />
        </div>
      )}
      <Roster {...props} />
    </>
  );
}

export function Writing(props: Props) {
  const { view, seat, moveQuietly } = props;
  const mayFollow = seat === null && isOffered(props, 'ready') && !props.audienceChoice;
  // A watcher who is looking is given a last call in the votes to come.
  useEffect(() => {
    if (mayFollow && !document.hidden) void moveQuietly({ type: 'ready' });
  }, [mayFollow, view.closing]);
  return (
    <>
      {isLastRound(view) && <p class="ll-banner">{t`Last round: double points!`}</p>}
      {isOffered(props, 'answer') ? <Desk {...props} /> : <Wings {...props} />}
      {!view.closing && <Timer />}
    </>
  );
}
