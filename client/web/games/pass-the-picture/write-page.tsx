import { t } from '@lingui/core/macro';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import { SpeakButton } from '../../kit/speak-button.tsx';
import { TextEntry } from '../../kit/text-entry.tsx';
import { Drawing } from './drawing.tsx';
import { More } from './more.tsx';
import { moveQuietly, movesOf, type Props } from './moves.ts';
import { Phrase, wordsOf } from './phrase.tsx';
import { pageKey } from './use-work.ts';

function headingOf({ task }: Hand): string {
  if (task === 'start') return t`Start your book`;
  return task === 'describe' ? t`What is this?` : t`Say this in other words`;
}

export function WritePage({ hand, ...props }: Props & { hand: Hand }) {
  const { given, offers, draft = {} } = hand;
  const isClosing = props.match.view.phase === 'closing';
  const secrets = given?.text ? [given] : offers;
  const offered = movesOf(props);
  const sendDraft = (text: string) =>
    moveQuietly(props, text ? { type: 'write', text, draft: true } : { type: 'clear' });

  function handIn(text: string) {
    // Handed in by its id, an offered phrase is read by each player in their own language.
    const offer = offers.find((each) => wordsOf(each) === text);
    return offered(offer ? { type: 'take', phrase: offer.phrase } : { type: 'write', text })?.();
  }

  return (
    <div class={`pp-desk ${given?.drawing ? 'pp-describing-desk' : 'pp-writing-desk'}`}>
      <div class="pp-brief">
        <h2>{isClosing ? t`Pencils down!` : headingOf(hand)}</h2>
        {!given && <p class="soft">{t`Pick a phrase for the next player to draw.`}</p>}
        {given?.text && <Phrase of={given} />}
        {secrets.length > 0 && <SpeakButton text={secrets.map(wordsOf).join('.\n')} />}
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
        <TextEntry
          id={pageKey(props, hand)}
          label={given ? t`Your phrase` : t`Or write your own`}
          maxLength={limits.phraseLength}
          draft={wordsOf(draft)}
          closing={isClosing}
          onDraft={sendDraft}
          onSubmit={handIn}
        >
          <More {...props} />
        </TextEntry>
      </div>
    </div>
  );
}
