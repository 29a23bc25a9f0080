import { storedToggle } from './storage.ts';

/** Each sound's notes, in semitones from concert A. */
const TUNES = {
  joined: [3, 10],
  turn: [7, 12],
  hurry: [12, 12],
  reveal: [-9, -2, 3],
  won: [3, 7, 10, 15],
  ended: [3, -2, -5],
};

export type Sound = keyof typeof TUNES;

const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.45;
const VOLUME = 0.07;

export const [muted, toggleMute] = storedToggle('muted', false);

let audio: AudioContext | undefined;

/** Browsers let a page start its audio only during a gesture, which may come before any room opens. */
export function unlockSoundOnGesture(): void {
  for (const gesture of ['click', 'keyup']) {
    addEventListener(gesture, () => {
      if (muted.value) return;
      audio ??= new AudioContext();
      if (audio.state !== 'running') audio.resume().catch(() => undefined);
    });
  }
}

export function playSound(sound: Sound): void {
  if (!audio || muted.peek()) return;
  for (const [index, semitones] of TUNES[sound].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.015);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + RING_SECONDS);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
