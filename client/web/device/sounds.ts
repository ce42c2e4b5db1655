import type { Sound } from '../../../shared/games/own-screen.ts';
import { muted } from './preferences.ts';

export type { Sound };

/** Played by oscillators, so there is nothing to download: the wave, seconds a note, and the notes in hertz. */
const tunes: Record<Sound, [OscillatorType, number, ...number[]]> = {
  tap: ['sine', 0.04, 660],
  drop: ['triangle', 0.05, 196, 147],
  tick: ['triangle', 0.012, 1200],
  gain: ['sine', 0.08, 659, 988],
  lose: ['triangle', 0.13, 330, 247],
  hit: ['triangle', 0.04, 165, 110, 82],
  roll: ['triangle', 0.04, 420, 300, 480, 340, 400],
  turn: ['sine', 0.11, 587, 880],
  hurry: ['sine', 0.06, 1175, 880, 1175],
  win: ['triangle', 0.12, 523, 659, 784, 1047, 784, 1047],
  dusk: ['sine', 0.17, 294, 392, 523, 587, 587, 554, 494, 392],
  dawn: ['triangle', 0.1, 523, 659, 523, 784, 880],
  defeat: ['triangle', 0.2, 392, 349, 311, 262],
};

let audio: AudioContext | undefined;

// Browsers let sound start only inside a gesture.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  });
}

export function playSound(sound: Sound): void {
  if (muted.value || audio?.state !== 'running') return;
  const [type, seconds, ...notes] = tunes[sound];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds;
    const end = start + seconds * 2.5;
    const oscillator = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
