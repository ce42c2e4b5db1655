import { t } from '@lingui/core/macro';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import { Icon } from '../../ui/icon.tsx';
import { Drawing } from './drawing.tsx';
import { More } from './more.tsx';
import { movesOf, type Props } from './moves.ts';
import { Phrase, wordsOf } from './phrase.tsx';
import { useWork } from './use-work.ts';

function headingOf({ task }: Hand): string {
  if (task === 'start') return t`Start your book`;
  return task === 'describe' ? t`What is this?` : t`Say this in other words`;
}

export function WritePage({ hand, ...props }: Props & { hand: Hand }) {
  const { work, change, isEmpty, isClosing, handIn } = useWork(props, hand);
  const { given, offers } = hand;
  const offered = movesOf(props);
  return (
    <div class={`pp-desk ${given?.drawing ? 'pp-describing-desk' : 'pp-writing-desk'}`}>
      <div class="pp-brief">
        <h2>{isClosing ? t`Pencils down!` : headingOf(hand)}</h2>
        {!given && <p class="soft">{t`Pick a phrase for the next player to draw.`}</p>}
        {given?.text && <Phrase of={given} />}
      </div>
      {given?.drawing && (
        <div class="pp-sheet">
          <Drawing id={given.drawing} label={t`The drawing to describe`} fetch={props.attachment} />
        </div>
      )}
      {offers.length > 0 && (
        <div class="pp-offers" role="group" aria-label={t`Phrases to pick from`}>
          {offers.map((offer) => (
            <button
              key={offer.phrase}
              class="pp-phrase"
              onClick={() => void offered({ type: 'take', phrase: offer.phrase })?.()}
            >
              {wordsOf(offer)}
            </button>
          ))}
        </div>
      )}
      <div class="pp-answer">
        <form
          id="pp-answer"
          onSubmit={(event) => {
            event.preventDefault();
            if (!isEmpty) void handIn();
          }}
        >
          <label class="field">
            {given ? t`Your phrase` : t`Or write your own`}
            <input
              class="input"
              dir="auto"
              autocomplete="off"
              enterKeyHint="done"
              data-focus={!!given || undefined}
              maxLength={limits.phraseLength}
              readOnly={isClosing}
              value={work.value}
              onInput={({ currentTarget }) => change(currentTarget.value)}
            />
          </label>
        </form>
        <div class="pp-actions">
          <More {...props} />
          <button class="button primary" form="pp-answer" aria-disabled={isEmpty || isClosing}>
            <Icon name="check" />
            <span>{t`Done`}</span>
          </button>
        </div>
      </div>
    </div>
  );
}
