import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { limits } from '../../../../shared/limits.ts';
import { makeSecret } from '../../../connection/secret.ts';
import { playerVisits } from '../../device/memberships.ts';
import { publicUrl } from '../../session/public-url.ts';
import { api } from '../../session/server.ts';
import { refreshRooms } from '../../session/summaries.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { SharedLink } from '../../ui/shared-link.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { makeFragment, passAt, type MoveLink } from './move-link.ts';

/** Offers a pass in each room that can be read just now. */
async function offerMove(): Promise<MoveLink> {
  const { summaries } = await refreshRooms();
  const seats = playerVisits().flatMap(({ membership }) => (summaries[membership.member] ? [membership] : []));
  if (seats.length === 0) throw new Error(t`None of this device’s games can be reached just now.`);
  const move = { secret: makeSecret(), codes: seats.map(({ code }) => code) };
  await Promise.all(seats.map((seat, place) => api.offerPass(seat, passAt(move, place))));
  return move;
}

/** One link for all of this device's rooms. */
export function MoveOffer() {
  const [move, setMove] = useState<MoveLink>();
  const { busy, problem, attempt } = useAttempt();
  useEffect(() => {
    const expiry = move && setTimeout(() => setMove(undefined), limits.passLifetimeMs);
    return () => clearTimeout(expiry);
  }, [move]);

  function makeLink() {
    setMove(undefined);
    attempt(async () => setMove(await offerMove()));
  }

  const minutes = limits.passLifetimeMs / 60_000;
  const count = move?.codes.length ?? 0;
  return (
    <>
      {move && (
        <SharedLink link={`${publicUrl}/move#${makeFragment(move)}`} title={t`My games in Parlour`}>
          <p>
            {plural(count, {
              one: 'Open this on the new device to carry on there in your game.',
              other: 'Open this on the new device to carry on there in your # games.',
            })}{' '}
            {plural(minutes, {
              one: 'It works once, within # minute, and whoever opens it plays as you.',
              other: 'It works once, within # minutes, and whoever opens it plays as you.',
            })}
          </p>
        </SharedLink>
      )}
      <Problem>{problem}</Problem>
      <Button
        label={move ? t`Cancel this link and make a new one` : t`Move my games to another device`}
        icon={move ? undefined : 'phone'}
        look={move ? 'quiet' : ''}
        off={busy}
        onClick={makeLink}
      />
    </>
  );
}
