import { useEffect } from 'react';
import { onEveryTap } from '../model/taps';
import { isMuted } from './mute';
import { RECIPES, type Sound, type Voice } from './recipes';

const VOLUME = 0.5;
const ATTACK_SECONDS = 0.008;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;
/** A sound that has waited longer than this for the device no longer belongs to anything on the screen. */
const LATEST_MS = 500;

let audio: AudioContext | undefined;
let whiteNoise: AudioBuffer | undefined;

/** Gives the device once it runs. It gives nothing if the player has muted sounds or has yet to touch the page. */
async function openDevice(): Promise<AudioContext | undefined> {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return undefined;
  const context = (audio ??= new AudioContext());
  if (context.state !== 'running') await context.resume().catch(() => undefined);
  return context;
}

/** For a page that will play sounds. Safari opens the device only inside a tap, and again after each interruption. */
export function useSounds(): void {
  useEffect(() => onEveryTap(() => void openDevice()), []);
}

export function playSound(sound: Sound): void {
  const asked = performance.now();
  async function play(): Promise<void> {
    const context = await openDevice();
    if (context && performance.now() - asked < LATEST_MS) RECIPES[sound].forEach((voice) => playVoice(context, voice));
  }
  // Synthesis must not delay the frame that answers a click.
  setTimeout(() => void play(), 20);
}

function playVoice(context: AudioContext, voice: Voice): void {
  const start = context.currentTime + (voice.delay ?? 0);
  const end = start + voice.length;
  const { source, output, pitch } = voice.wave === 'noise' ? noise(context) : tone(context, voice.wave);
  pitch.setValueAtTime(voice.hertz[0], start).exponentialRampToValueAtTime(voice.hertz[1], end);

  const envelope = context.createGain();
  envelope.gain
    .setValueAtTime(SILENCE, start)
    .linearRampToValueAtTime(voice.gain * VOLUME, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, end);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

interface Generator {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  pitch: AudioParam;
}

function tone(context: AudioContext, type: OscillatorType): Generator {
  const source = new OscillatorNode(context, { type });
  return { source, output: source, pitch: source.frequency };
}

function noise(context: AudioContext): Generator {
  if (!whiteNoise) {
    whiteNoise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    whiteNoise.copyToChannel(
      Float32Array.from({ length: whiteNoise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise });
  const output = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(output);
  return { source, output, pitch: output.frequency };
}
