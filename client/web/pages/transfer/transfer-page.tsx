import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { endsMembership, Refusal } from '../../../../shared/protocol/errors.ts';
import { matters } from '../../../../shared/protocol/matters.ts';
import { keyFor, keepMembership } from '../../device/memberships.ts';
import { playerName } from '../../device/preferences.ts';
import { syncCookies } from '../../network/membership-cookies.ts';
import { api } from '../../network/server.ts';
import { Button } from '../../ui/button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { showNews, showProblem } from '../../ui/notices.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { CardPage, Notice } from '../card-page.tsx';
import { navigate } from '../router.ts';
import { parseFragment, passAt, type TransferLink } from './transfer-link.ts';

/** Resolves with whether the room's pass was still good. */
async function takeMembership(code: string, pass: string, key: string): Promise<boolean> {
  const membership = await api.redeemPass(code, pass, key).catch((error: unknown) => {
    if (!(error instanceof Refusal) || !endsMembership(error.problem)) throw error;
  });
  if (!membership) return false;
  const [room] = (await api.summarise([membership])).rooms;
  if (typeof room !== 'object') throw new Error(t`One of the games cannot be reached just now. Try again.`);
  keepMembership({ membership, game: room.game, name: room.name, tv: false, matters: matters(room) });
  playerName.value ||= room.name;
  return true;
}

/** Resolves with how many rooms came. */
async function takeMemberships(transfer: TransferLink): Promise<number> {
  const key = keyFor(`transfer/${transfer.secret}`);
  let taken = 0;
  // The oldest first, which keeps their order.
  for (const [place, code] of [...transfer.codes.entries()].reverse()) {
    if (await takeMembership(code, passAt(transfer, place), `${key}-${place}`)) taken++;
  }
  await syncCookies();
  return taken;
}

/** Waits for a tap, so that neither a preview of the link nor a glance in the wrong browser uses it up. */
export function TransferPage({ fragment }: { fragment: string }) {
  const transfer = parseFragment(fragment);
  const [isSpent, setIsSpent] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  if (!transfer || isSpent) {
    return (
      <Notice title={t`No games were moved`}>
        {transfer
          ? t`This link has been used or has run out. Make a new one on the other device.`
          : t`Part of this link is missing. Copy all of it, or scan its QR code.`}
      </Notice>
    );
  }

  async function accept(transfer: TransferLink) {
    const taken = await takeMemberships(transfer);
    if (taken === 0) return setIsSpent(true);
    const missed = transfer.codes.length - taken;
    navigate('', { replace: true });
    if (missed === 0) showNews(t`Your games are on this device now.`);
    else showProblem(plural(missed, { one: '# game could not be moved.', other: '# games could not be moved.' }));
  }

  const count = transfer.codes.length;
  return (
    <CardPage title={t`Your games`}>
      <Logo />
      <h1>{t`Carry on here`}</h1>
      <p>{t`The link works once, so use it in the browser that you will play in. Your other device keeps its games too.`}</p>
      <Button
        label={plural(count, { one: 'Bring # game here', other: 'Bring # games here' })}
        look="primary large"
        off={busy}
        onClick={() => attempt(() => accept(transfer))}
      />
      <Problem>{problem}</Problem>
    </CardPage>
  );
}
