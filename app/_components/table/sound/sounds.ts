import { isMuted } from './mute';
import { RECIPES, type Sound, type Voice } from './recipes';

const VOLUME = 0.5;
const ATTACK_SECONDS = 0.008;
/** An exponential ramp cannot reach zero. */
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let whiteNoise: AudioBuffer | undefined;

/** Synthesises a sound, unless the player has muted them or has yet to touch the page. */
export function playSound(sound: Sound): void {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device takes tens of milliseconds, which must not delay the frame that answers a click.
  setTimeout(() => {
    const context = (audio ??= new AudioContext());
    if (context.state !== 'running') context.resume().catch(() => undefined);
    for (const voice of RECIPES[sound]) playVoice(context, voice);
  }, 20);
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
