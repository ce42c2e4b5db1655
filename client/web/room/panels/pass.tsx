import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { limits } from '../../../../shared/limits.ts';
import { makeSecret } from '../../../connection/secret.ts';
import { tabStorage } from '../../device/storage.ts';
import { Button } from '../../ui/button.tsx';
import { isolate, Sentence } from '../../ui/name.tsx';
import { Problem } from '../../ui/problem.tsx';
import { SharedLink } from '../../ui/shared-link.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { useRoom } from '../room-context.ts';

interface Offer {
  pass: string;
  expiresAt: number;
}

/** A link that lets another device be this member. A new one cancels the last, so that is shown for as long as it lasts. */
export function Pass() {
  const { me, navigation, serverTime, submit } = useRoom();
  const key = `pass/${me.id}`;
  const [earlier] = useState(() => {
    const kept = tabStorage.read(key) as Offer | undefined;
    return kept && kept.expiresAt > serverTime() ? kept : undefined;
  });
  const [offer, setOffer] = useState(earlier);
  const { busy, problem, attempt } = useAttempt();

  const makeOffer = () =>
    attempt(async () => {
      const made = { pass: makeSecret(), expiresAt: serverTime() + limits.passLifetimeMs };
      await submit({ type: 'offer-pass', pass: made.pass });
      tabStorage.write(key, made);
      setOffer(made);
    });
  useEffect(() => (earlier ? undefined : makeOffer()), []);
  useEffect(() => {
    const expiry = offer && setTimeout(() => setOffer(undefined), offer.expiresAt - serverTime());
    return () => clearTimeout(expiry);
  }, [offer]);

  const name = isolate(me.name);
  const minutes = limits.passLifetimeMs / 60_000;
  const purpose = (
    <p>
      <Sentence>{t`Open this on the other device to carry on there as ${name}.`}</Sentence>{' '}
      {plural(minutes, { one: 'It works once, within # minute.', other: 'It works once, within # minutes.' })}
    </p>
  );
  return (
    <>
      {offer ? (
        <SharedLink link={navigation.withPass(offer.pass)} title={t`Carry on in Parlour`}>
          {purpose}
        </SharedLink>
      ) : (
        purpose
      )}
      <Problem>{problem}</Problem>
      {offer && offer === earlier && (
        <p class="soft">{t`This is your earlier link. If it has been used, make a new one.`}</p>
      )}
      <Button
        label={offer ? t`Cancel this link and make a new one` : t`Make a new link`}
        look="quiet"
        off={busy}
        onClick={makeOffer}
      />
    </>
  );
}
