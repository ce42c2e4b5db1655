import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/components.css';
import './ui/styles/dialog.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { keepFocus } from './device/focus.ts';
import { guardDoubleTaps } from './device/taps.ts';
import { tolerateTranslators } from './device/translators.ts';
import { setLanguage } from './language/language.ts';
import { fillGaps } from './old-browsers/index.ts';
import { syncCookies } from './network/membership-cookies.ts';

function start() {
  void syncCookies();
  const root = document.getElementById('app') ?? document.body;
  render(<App />, root);
  keepFocus(root);
  guardDoubleTaps(root);
  tolerateTranslators(root);
}

// If the stand-ins cannot be fetched, most of the page still works.
if (document.getElementById('too-old')?.hidden) {
  void Promise.allSettled([fillGaps(), setLanguage().catch(() => setLanguage('en'))]).then(start);
}
