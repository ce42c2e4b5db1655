import { t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { listNames, Sentence } from '../../ui/name.tsx';
import type { Props } from './moves.ts';

export function YetToStar({ room, match }: Props) {
  const { yetToStar = [] } = match.view;
  const names = listNames(yetToStar.map((seat) => seatName(room, seat)));
  return (
    <p class="pp-yet" role="status">
      <Sentence>{yetToStar.length > 0 ? t`Yet to give a star: ${names}.` : t`Everyone has given a star.`}</Sentence>
    </p>
  );
}

interface QuestionProps extends Props {
  onShut: () => unknown;
  onClose: () => void;
}

export function ShutBookQuestion({ onShut, onClose, ...props }: QuestionProps) {
  return (
    <Dialog title={t`Close this book?`} onClose={onClose}>
      <YetToStar {...props} />
      <p>{t`A closed book takes no more stars.`}</p>
      <Button label={t`Close the book`} look="primary" onClick={onShut} />
      <Button label={t`Cancel`} takesFocus onClick={onClose} />
    </Dialog>
  );
}
