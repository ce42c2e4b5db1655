import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { Absent, Membership, Preview } from '../../../../shared/protocol/routes.ts';
import { admitOnce, keptMemberships } from '../../device/memberships.ts';
import { shownCode } from '../../device/hidden-code.ts';
import { playerName } from '../../device/preferences.ts';
import { Cover } from '../../games/cover.tsx';
import { AbsentNames } from '../../ui/absent-names.tsx';
import { Icon } from '../../ui/icon.tsx';
import { NameForm } from '../../ui/name-form.tsx';
import { isolate, Name, Words } from '../../ui/name.tsx';
import { Notice, CardPage } from '../card-page.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { linkTo, navigate, type RoomRoute } from '../router.ts';
import { cookiesSynced } from '../../network/membership-cookies.ts';
import { api } from '../../network/server.ts';
import { joinAsTv } from './join-as-tv.ts';
import { gameTitle } from '../../language/game-title.ts';

type Props = RoomRoute & { onAdmitted: (membership: Membership) => void };

function Invitation({ preview, onAdmitted }: Pick<Props, 'onAdmitted'> & { preview: Preview }) {
  const { code, game, roomName, hostName, locked, playing, absent = [] } = preview;
  const known = keptMemberships().filter(({ membership, tv }) => membership.code === code && !tv);
  const isKnown = known.length > 0;
  const others = absent.filter((each) => !known.some(({ name }) => name === each.name));

  async function join(name: string, claim?: Absent['player']) {
    onAdmitted(await admitOnce(`join/${code}`, (key) => api.joinRoom(code, { name, claim }, key)));
    playerName.value = name;
  }

  return (
    <CardPage title={t`Join ${{ code: shownCode(code) }}`}>
      <Cover game={game} />
      <h1>{roomName ? <Name>{roomName}</Name> : gameTitle(game)}</h1>
      <p class="soft">
        <Words>
          {hostName ? t`${{ host: isolate(hostName) }}’s room, ${{ code: shownCode(code) }}` : isolate(shownCode(code))}
        </Words>
        {locked ? t`It is locked just now.` : playing && !isKnown && t`A match is on. You can watch it.`}
      </p>
      {known.map(({ membership, name }) => (
        <button key={membership.member} class="button primary large" data-focus onClick={() => onAdmitted(membership)}>
          <Words>{t`Continue as ${{ name: isolate(name) }}`}</Words>
        </button>
      ))}
      <NameForm
        label={isKnown ? t`Someone else? Your name` : undefined}
        initial={isKnown ? '' : playerName.value}
        action={t`Join`}
        secondary={isKnown}
        onName={join}
      />
      <AbsentNames
        question={t`Been here before, on another device? Tap your name to say “That’s me”.`}
        absent={others}
        onPick={({ name, player }) => join(name, player)}
      />
      <a class="button quiet" {...linkTo(`r/${code}/tv`)}>
        <Icon name="tv" />
        {t`Use this screen as the TV`}
      </a>
    </CardPage>
  );
}

/** The way into a room: by name, by a pass from another device, or as a TV. */
export function JoinPage({ code, tv, pass, onAdmitted }: Props) {
  const [preview, setPreview] = useState<Preview>();
  const { problem, attempt } = useAttempt();

  const askToJoin = () =>
    attempt(async () => {
      await cookiesSynced();
      if (pass) onAdmitted(await admitOnce(`pass/${pass}`, (key) => api.redeemPass(code, pass, key)));
      else if (tv) onAdmitted(await joinAsTv(code));
      else setPreview(await api.preview(code));
    });
  useEffect(askToJoin, []);

  if (preview) return <Invitation preview={preview} onAdmitted={onAdmitted} />;
  if (!problem) return <main tabIndex={-1} aria-busy />;
  return (
    <Notice title={t`Could not join`} onRetry={pass ? () => navigate(`r/${code}`, { replace: true }) : askToJoin}>
      {problem}
    </Notice>
  );
}
