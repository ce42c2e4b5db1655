// Published as `parlour/kit`, so nothing here may change its meaning.
export type { Scene, Sound, Table, Wording } from '../../../shared/games/own-screen.ts';
export type { OptionsProps, ScreenDefinition } from './definition.ts';
export { Board } from './board.tsx';
export { Button } from './button.tsx';
export { Fit } from './fit.tsx';
export { Hand } from './hand.tsx';
export { Avatar, Player } from './player.tsx';
export { Players } from './players.tsx';
export { Podium } from './podium.tsx';
export { Setting } from './setting.tsx';
export { SpeakButton } from './speak-button.tsx';
export { TextEntry } from './text-entry.tsx';
export { Timer } from './timer.tsx';
export { Vote } from './vote.tsx';
