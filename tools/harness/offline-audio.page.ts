const MAX_INT16 = 32767;

/** Renders `context`, and calls `onUpdate` after each `intervalSeconds` of audio time. */
export async function renderWithUpdates(
  context: OfflineAudioContext,
  intervalSeconds: number,
  onUpdate: () => void,
): Promise<AudioBuffer> {
  const updateCount = Math.floor(context.length / context.sampleRate / intervalSeconds) - 1;
  const updatePromises = Array.from({ length: updateCount }, async (_, index) => {
    await context.suspend(index * intervalSeconds);
    onUpdate();
    await context.resume();
  });
  // An update that throws never resumes the context, so awaiting only the render would hang.
  const [renderedBuffer] = await Promise.all([context.startRendering(), ...updatePromises]);
  return renderedBuffer;
}

/** Returns a stereo buffer as interleaved 16-bit samples in base64. */
export function encodePcm(buffer: AudioBuffer): string {
  const pcm = new Int16Array(buffer.length * 2);
  for (const channelIndex of [0, 1]) {
    const samples = buffer.getChannelData(channelIndex);
    for (let i = 0; i < samples.length; i++)
      pcm[2 * i + channelIndex] = Math.round(Math.max(-1, Math.min(1, samples[i])) * MAX_INT16);
  }
  return new Uint8Array(pcm.buffer).toBase64();
}
