// The app's sounds, made from plain tones. The app asks for one only while its Sound switch is on.
{
  /** Each sound's wave, and its notes as [start in seconds, pitch in hertz, length in seconds]. */
  // prettier-ignore
  const SOUNDS = {
    placed: ["sine", [0, 392, 0.08], [0.05, 587, 0.12]],
    refused: ["triangle", [0, 196, 0.12], [0.11, 147, 0.2]],
    key: ["triangle", [0, 1568, 0.04], [0.06, 2093, 0.09]],
    bell: ["sine", [0, 880, 0.7], [0, 2376, 0.25], [0.18, 880, 0.8], [0.18, 2376, 0.25]],
    win: ["triangle", [0.15, 523, 0.15], [0.25, 659, 0.15], [0.35, 784, 0.15], [0.45, 1047, 0.5]],
  };
  const VOLUME = 0.15;
  /** A fast clock can ask for the same sound many times a second. */
  const MIN_GAP_MS = 250;
  const lastPlayed = new Map();
  let audio;

  lunchRush.playSound = (name) => {
    // Before the first tap a browser would hold the sound back, and play it later out of place.
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false || document.hidden) return;
    if (performance.now() - lastPlayed.get(name) < MIN_GAP_MS) return;
    lastPlayed.set(name, performance.now());
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
    const [type, ...notes] = SOUNDS[name];
    for (const [delay, frequency, length] of notes) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { type, frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  };
}
