import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { keepFocus } from './device/focus.ts';

const root = document.getElementById('app') ?? document.body;
render(<App />, root);
keepFocus(root);
