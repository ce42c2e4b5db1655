import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/index.ts';
import { isOffered, type Props } from './props.ts';

function Hiding({ view, moves, move, onClose }: Props & { onClose: () => void }) {
  const texts = view.answers ?? view.results?.[0]?.answers.map((answer) => answer?.text) ?? [];
  return (
    <div class="ll-hiding card" role="group" aria-label={t`Hide an answer`}>
      <p>{t`Which one? It will score nothing, and cannot be brought back.`}</p>
      {moves.map(
        (hide) =>
          hide.type === 'hide' && (
            <Button
              key={hide.answer}
              label={texts[hide.answer] ?? ''}
              look="danger"
              onClick={() => move(hide).then(onClose)}
            />
          ),
      )}
      <Button label={t`Cancel`} onClick={onClose} />
    </div>
  );
}

/** A player's Ready, and what the host can do. */
export function Controls(props: Props) {
  const { view, seat, isHost, tv, move } = props;
  const [isHiding, setHiding] = useState(false);
  if (tv) return null;
  const questions: Record<string, string | undefined> = {
    writing: t`End the writing now? What has been typed is handed in.`,
    voting: t`End this vote now?`,
  };
  return (
    <div class="ll-controls">
      <div class="ll-buttons">
        {seat !== null && view.phase === 'result' && (
          <Button
            label={t`Ready`}
            icon="check"
            look="primary"
            disabled={!isOffered(props, 'ready')}
            onClick={() => move({ type: 'ready' })}
          />
        )}
      </div>
      {isHost && (
        <div class="ll-buttons">
          {view.phase !== 'writing' && (
            <Button
              label={t`Hide an answer`}
              look="quiet"
              disabled={!isOffered(props, 'hide')}
              onClick={() => setHiding(true)}
            />
          )}
          <Button
            label={t`Move on`}
            icon="next"
            look="quiet"
            confirm={questions[view.phase]}
            disabled={!isOffered(props, 'move-on')}
            onClick={() => move({ type: 'move-on' })}
          />
        </div>
      )}
      {isHiding && <Hiding {...props} onClose={() => setHiding(false)} />}
    </div>
  );
}
