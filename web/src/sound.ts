import * as v from "valibot";
import { preference } from "./storage";

export const muted = preference("muted", v.boolean(), false);

let context: AudioContext | undefined;
let wasCutOff = false;
let drone: { voice: OscillatorNode; volume: GainNode } | undefined;

/** Browsers allow sound only once the page has been touched. */
function speaker(): AudioContext | undefined {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (typeof AudioContext === "undefined") return undefined;
  context ??= newContext();
  // Safari refuses while the phone is locked or on a call. The next touch tries again.
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

function newContext(): AudioContext {
  const made = new AudioContext();
  made.addEventListener("statechange", () => {
    if (made === context && ["interrupted", "closed"].includes(made.state)) wasCutOff = true;
  });
  return made;
}

/** After a lock, an iPhone's context may stay silent whatever its state says, so it is replaced. */
function recover(): void {
  if (!context) return;
  if (wasCutOff) {
    context.close().catch(() => {});
    context = drone = undefined;
    wasCutOff = false;
  }
  speaker();
}

// Only these count as a touch that allows sound.
for (const touch of ["pointerup", "keydown"]) addEventListener(touch, recover, { capture: true });

function tone(audio: AudioContext, type: OscillatorType) {
  const voice = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio, { gain: 0 });
  voice.connect(volume).connect(audio.destination);
  voice.start();
  return { voice, volume };
}

const LOWEST_HUM = 196; // Hz; a phone's speaker gives out little below this

/** Rises in loudness with the cushion, and in pitch by an octave for 1. At 0 it is silent. */
export function hum(cushion: number): void {
  const audio = cushion > 0 ? speaker() : undefined;
  if (audio) drone ??= tone(audio, "triangle");
  if (!drone || !context) return;
  const level = audio ? Math.min(cushion, 1.6) : 0;
  drone.voice.frequency.setTargetAtTime(LOWEST_HUM * 2 ** level, context.currentTime, 0.05);
  drone.volume.gain.setTargetAtTime(0.025 * level ** 2, context.currentTime, 0.06);
}

function strike(
  type: OscillatorType,
  pitch: number,
  loudness: number,
  seconds: number,
  delay = 0,
): void {
  const audio = speaker();
  if (!audio) return;
  const { voice, volume } = tone(audio, type);
  voice.frequency.value = pitch;
  const start = audio.currentTime + delay;
  volume.gain.setValueAtTime(loudness, start);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  voice.stop(start + seconds);
}

/** A burst of noise round `pitch`, which makes a contact sound like a thing and not like a note. */
function scuff(pitch: number, loudness: number, seconds: number): void {
  const audio = speaker();
  if (!audio) return;
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) {
    samples[index] = loudness * (2 * Math.random() - 1) * (1 - index / samples.length) ** 4;
  }
  const burst = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 1.2 });
  burst.connect(filter).connect(audio.destination);
  burst.start();
}

/** Discs snapping together. The taller the stack they make, the deeper it sounds. */
export function clack(discs = 2, pitch = 1): void {
  const size = pitch * (2 / discs) ** 0.3;
  scuff(3400 * size, 0.7, 0.03 / pitch);
  strike("sine", 1900 * size, 0.08, 0.035 / pitch);
  strike("triangle", 620 * size, 0.16, 0.07 / pitch);
}

/** A disc landing on the cloth, with a `force` from 0 to 1. */
export function tap(force: number, pitch = 1): void {
  const loudness = 0.25 + 0.75 * force;
  scuff(700 * pitch, 0.6 * loudness, 0.05 / pitch);
  strike("sine", 190 * pitch, 0.18 * loudness, 0.08 / pitch);
}

export function chime(): void {
  strike("sine", 587, 0.06, 0.9);
  strike("sine", 880, 0.035, 1.2);
}

export function thud(): void {
  strike("sine", 130, 0.2, 0.25);
}

/** Two rising notes, unlike anything that the discs do. */
export function bell(): void {
  strike("triangle", 784, 0.14, 0.5, 0.35);
  strike("triangle", 1175, 0.14, 0.9, 0.5);
}

/** Call it from a tap: on an iPhone, sound that was not started by one stays silent. */
export function warmUp(): void {
  speaker();
}
