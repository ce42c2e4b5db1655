import { t } from '@lingui/core/macro';
import { Cast } from './cast.tsx';

export function HowToPlay() {
  return (
    <>
      <p>
        <b>{t`The village wins when no wolf is left. The wolves win when they are as many as the rest.`}</b>
      </p>
      <ol>
        <li>{t`Look at your role, and show it to nobody.`}</li>
        <li>{t`At night everyone chooses another player, so that nobody can tell who has a power.`}</li>
        <li>{t`By day, talk and vote. A player is out with more votes than anyone else, and than there are abstentions.`}</li>
        <li>{t`Once you are out, keep quiet and guess the wolves. You still win if your side does.`}</li>
      </ol>
      <Cast />
    </>
  );
}
