import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Confirmation, isFinal, type FinalMove } from './confirmations.tsx';
import { movesOf, type Props } from './moves.ts';

const choices = () =>
  [
    ['use-words', t`Take part by writing`, t`You will be handed phrases to say in other words, and never a drawing.`],
    ['use-pictures', t`Go back to pictures`, t`You will draw and see drawings again from the next round.`],
    ['skip', t`Leave this page empty`, t`The next player gets the page before it.`],
    ['end-round', t`End the round for everyone`, t`Each page is handed in as it stands.`],
  ] as const;

/** The rarer moves of a round, kept out of reach of a stray finger. */
export function More(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const [asked, setAsked] = useState<FinalMove>();
  const offered = movesOf(props);

  function ask(type: FinalMove) {
    setOpen(false);
    setAsked(type);
  }

  return (
    <>
      <Button label={t`More choices`} icon="more" look="square" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t`More choices`} onClose={() => setOpen(false)}>
          {choices().map(([type, label, note]) => {
            const make = offered({ type });
            return (
              make && (
                <div key={type} class="pp-choice">
                  <Button
                    label={label}
                    onClick={() => (isFinal(type) ? ask(type) : make().then(() => setOpen(false)))}
                  />
                  <small class="soft">{note}</small>
                </div>
              )
            );
          })}
        </Dialog>
      )}
      {asked && <Confirmation {...props} type={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
