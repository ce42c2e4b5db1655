import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { limits } from '../../../../shared/limits.ts';
import { makeSecret } from '../../../connection/secret.ts';
import { playerMemberships } from '../../device/memberships.ts';
import { publicUrl } from '../../network/public-url.ts';
import { api } from '../../network/server.ts';
import { refreshRooms } from '../../network/summaries.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { SharedLink } from '../../ui/shared-link.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { makeFragment, passAt, type TransferLink } from './transfer-link.ts';

/** Offers a pass in each room that can be read just now. */
async function offerTransfer(): Promise<TransferLink> {
  const { summaries } = await refreshRooms();
  const memberships = playerMemberships().flatMap(({ membership }) =>
    summaries[membership.member] ? [membership] : [],
  );
  if (memberships.length === 0) throw new Error(t`None of this device’s games can be reached just now.`);
  const transfer = { secret: makeSecret(), codes: memberships.map(({ code }) => code) };
  await Promise.all(memberships.map((membership, place) => api.offerPass(membership, passAt(transfer, place))));
  return transfer;
}

/** One link for all of this device's rooms. */
export function TransferOffer() {
  const [transfer, setTransfer] = useState<TransferLink>();
  const { busy, problem, attempt } = useAttempt();
  useEffect(() => {
    const expiry = transfer && setTimeout(() => setTransfer(undefined), limits.passLifetimeMs);
    return () => clearTimeout(expiry);
  }, [transfer]);

  function makeLink() {
    setTransfer(undefined);
    attempt(async () => setTransfer(await offerTransfer()));
  }

  const minutes = limits.passLifetimeMs / 60_000;
  const count = transfer?.codes.length ?? 0;
  return (
    <>
      {transfer && (
        <SharedLink link={`${publicUrl}/transfer#${makeFragment(transfer)}`} title={t`My games in Parlour`}>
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
        label={transfer ? t`Cancel this link and make a new one` : t`Continue on another device`}
        icon={transfer ? undefined : 'phone'}
        look={transfer ? 'quiet' : ''}
        off={busy}
        onClick={makeLink}
      />
    </>
  );
}
