import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { playerMemberships } from '../../device/memberships.ts';
import { useFileDrop } from '../../device/use-file-drop.ts';
import { useTitle } from '../../device/use-title.ts';
import { gameIds } from '../../language/games.ts';
import { cookieSyncs } from '../../network/membership-cookies.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { LanguageButton } from '../../ui/language-button.tsx';
import { Logo } from '../../ui/logo.tsx';
import { Loaded, onDemand } from '../../ui/on-demand.tsx';
import { linkTo } from '../router.ts';
import { CodeForm } from './code-form.tsx';
import { GameCard } from './game-card.tsx';
import { YourGames } from './your-games/your-games.tsx';
import './home.css';

const saves = onDemand(() => import('./open-save.tsx'), 'panels');
const thisDevice = onDemand(() => import('./this-device.tsx'), 'panels');

function StudyLinks() {
  return (
    <>
      <a class="button quiet" {...linkTo('puzzles')}>
        <Icon name="hint" />
        <span>{t`Puzzles`}</span>
      </a>
      <a class="button quiet" {...linkTo('analysis')}>
        <Icon name="chart" />
        <span>{t`Analysis board`}</span>
      </a>
    </>
  );
}

export function Home() {
  const [showsDevice, setShowsDevice] = useState(false);
  const [opening, setOpening] = useState<{ file?: File }>();
  // Reading it draws the page again when the cookies have been consulted.
  const syncs = cookieSyncs.value;
  useTitle(t`Game night`);
  useFileDrop((file) => setOpening({ file }));
  return (
    <main class="home" tabIndex={-1}>
      <div class="home-head">
        <Logo />
        <div class="grow">
          <h1>Parlour</h1>
          <p class="soft">{t`Game night, wherever everyone is.`}</p>
        </div>
        <LanguageButton look="quiet square" />
      </div>
      <CodeForm />
      {playerMemberships().length > 0 && <YourGames syncs={syncs} />}
      <ul class="game-cards" aria-label={t`Games`}>
        {gameIds.map((game, place) => (
          <GameCard key={game} game={game} isFeatured={place === 0}>
            {game === 'connect-four' && <StudyLinks />}
          </GameCard>
        ))}
      </ul>
      <div class="home-more row wrap">
        <Button label={t`Load a saved game`} icon="open" look="quiet" onClick={() => setOpening({})} />
        <Button label={t`This device`} icon="phone" look="quiet" onClick={() => setShowsDevice(true)} />
      </div>
      {showsDevice && (
        <Dialog title={t`This device`} onClose={() => setShowsDevice(false)}>
          <Loaded code={thisDevice}>{({ ThisDevice }) => <ThisDevice />}</Loaded>
        </Dialog>
      )}
      {opening && (
        <Dialog title={t`Load a saved game`} onClose={() => setOpening(undefined)}>
          <Loaded code={saves}>{({ OpenSave }) => <OpenSave file={opening.file} />}</Loaded>
        </Dialog>
      )}
    </main>
  );
}
