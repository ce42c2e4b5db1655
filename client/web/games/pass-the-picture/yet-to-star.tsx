import { plural, t } from '@lingui/core/macro';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { listNames, Sentence } from '../../ui/name.tsx';
import type { Props } from './moves.ts';

const MOST_NAMES = 8;

function wordYetToStar({ room, match }: Props): string {
  const { yetToStar = [] } = match.view;
  const count = yetToStar.length;
  if (count > MOST_NAMES)
    return plural(count, { one: '# player has yet to give a star.', other: '# players have yet to give a star.' });
  const names = listNames(yetToStar.map((seat) => seatName(room, seat)));
  return count > 0 ? t`Yet to give a star: ${names}.` : t`Everyone has given a star.`;
}

export function YetToStar(props: Props) {
  return (
    <p class="pp-yet" role="status">
      <Sentence>{wordYetToStar(props)}</Sentence>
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
