import '../../web/ui/styles/tokens.css';
import '../../web/ui/styles/base.css';
import '../../web/ui/styles/components.css';
import './page.css';
import { render } from 'preact';
import { useEffect } from 'preact/hooks';
import { FaultCard } from './fault-card.tsx';
import { Inspector } from './inspector.tsx';
import { language, setLanguage } from './language.ts';
import { state } from './link.ts';
import { MoveList } from './move-list.tsx';
import { Status } from './status.tsx';
import { Toolbar } from './toolbar.tsx';
import { Wall } from './wall.tsx';

function Page() {
  const dev = state.value;
  const title = dev?.game?.title ?? dev?.path;
  useEffect(() => void (document.title = title ? `${title} · parlour dev` : 'Parlour'), [title]);
  if (!dev) return null;
  return (
    <div class="dev" key={language.value}>
      <Toolbar dev={dev} />
      <main class="stage">
        <Wall dev={dev} />
        {dev.fault && <FaultCard fault={dev.fault} isRunning={!!dev.game} />}
        <Status dev={dev} />
      </main>
      <aside class="side">
        <MoveList dev={dev} />
        <Inspector dev={dev} />
      </aside>
    </div>
  );
}

setLanguage();
render(<Page />, document.getElementById('app') ?? document.body);
