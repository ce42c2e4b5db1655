import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { listNames, Sentence } from '../../ui/name.tsx';
import { movesOf, type Props } from './moves.ts';

const wordings = {
  'end-round'({ room, match }: Props) {
    const names = listNames(match.waiting.map(({ seat }) => seatName(room, seat)));
    return {
      question: t`End the round?`,
      warning: `${t`Still working: ${names}.`} ${t`Each page is handed in as it stands.`}`,
      action: t`End the round for everyone`,
    };
  },
  'end-reveal': () => ({
    question: t`Skip to the end?`,
    warning: t`The stars are counted now. The remaining books get none, but everyone can read them afterwards.`,
    action: t`Count the stars`,
  }),
  'use-words': () => ({
    question: t`Take part by writing?`,
    warning: t`This changes only your own pages. A drawing that you have not handed in is lost, and you cannot go back to pictures until the next round.`,
    action: t`Switch to writing`,
  }),
};

/** The moves that cannot be undone. */
export type FinalMove = keyof typeof wordings;

export const isFinal = (type: string): type is FinalMove => type in wordings;

/** Goes away by itself if the move is no longer on offer. */
export function Confirmation({ type, onClose, ...props }: Props & { type: FinalMove; onClose: () => void }) {
  const make = movesOf(props)({ type });
  if (!make) return null;
  const { question, warning, action } = wordings[type](props);
  return (
    <Dialog title={question} onClose={onClose}>
      <p>
        <Sentence>{warning}</Sentence>
      </p>
      <Button label={action} look="primary" onClick={() => make().then(onClose)} />
      <Button label={t`Cancel`} takesFocus onClick={onClose} />
    </Dialog>
  );
}
