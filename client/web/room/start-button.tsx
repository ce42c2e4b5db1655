import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { offlineInSeats } from '../../../shared/protocol/seats.ts';
import { focusInvalidField } from '../device/invalid-field.ts';
import { manifestOf } from '../language/games.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { listNames, Sentence } from '../ui/name.tsx';
import { challengers } from './challengers.ts';
import { useRoom } from './room-context.ts';

/** Starts a match or a rematch, and first asks about any seated people who are offline. */
export function StartButton(button: Omit<ComponentProps<typeof Button>, 'onClick'>) {
  const { room, send } = useRoom();
  const [isAsking, setAsking] = useState(false);
  const offline = offlineInSeats(room);
  const isRematch = room.match !== null;
  const others = room.seats.length - offline.length + (isRematch ? challengers(room).length : 0);
  const canDoWithout = offline.length > 0 && others >= manifestOf(room.game).seats.min;
  // In a slow game the other player is nearly always offline, and a rematch can only be with them.
  const asks = isRematch ? canDoWithout : offline.length > 0;

  function start(without?: string[]) {
    setAsking(false);
    return send(isRematch ? { type: 'rematch', fill: true, without } : { type: 'start', without });
  }

  return (
    <>
      <Button {...button} onClick={() => focusInvalidField() || (asks ? setAsking(true) : start())} />
      {isAsking && (
        <Dialog title={t`Start now?`} onClose={() => setAsking(false)}>
          <p>
            <Sentence>
              {offline.length > 0
                ? t`Seated, but offline: ${{ names: listNames(offline.map(({ name }) => name)) }}.`
                : t`Everyone is here now.`}
            </Sentence>
          </p>
          <Button
            label={t`Start without them`}
            look={canDoWithout ? 'primary' : ''}
            off={!canDoWithout}
            onClick={() => start(offline.map(({ id }) => id))}
          />
          <Button label={t`Start with them`} look={canDoWithout ? '' : 'primary'} onClick={() => start()} />
        </Dialog>
      )}
    </>
  );
}
