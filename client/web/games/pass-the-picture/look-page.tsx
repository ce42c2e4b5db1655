import { t } from '@lingui/core/macro';
import { Button } from '../../ui/button.tsx';
import { Drawing } from './drawing.tsx';
import { More } from './more.tsx';
import { movesOf, type Props } from './moves.ts';

export function LookPage({ drawing, ...props }: Props & { drawing: string | undefined }) {
  const ready = movesOf(props)({ type: 'ready' });
  return (
    <div class="pp-desk pp-describing-desk">
      <div class="pp-brief">
        <h2>{t`Look carefully!`}</h2>
        <p class="soft">{t`In a moment you will draw it from memory.`}</p>
      </div>
      <div class="pp-sheet">
        {drawing && <Drawing id={drawing} label={t`The drawing to remember`} fetch={props.attachment} />}
      </div>
      <div class="pp-answer pp-actions">
        <More {...props} />
        <Button
          label={t({ message: 'Got it', context: 'I have memorised the picture' })}
          icon="check"
          look="primary"
          off={!ready}
          onClick={() => ready?.()}
        />
      </div>
    </div>
  );
}
