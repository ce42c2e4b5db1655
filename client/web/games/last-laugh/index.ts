import { kitScreen } from '../../kit/built-in.ts';
import { blurb, Cover } from './cover.tsx';

export const game = { Cover, blurb, code: kitScreen('last-laugh', () => import('./screen.tsx')) };
