const SPEECH_RATE = 0.85;

/** Returns a voice for `language` that runs on the device. A network voice would send the list to a third party. */
export function findLocalVoice(language: string): SpeechSynthesisVoice | undefined {
  // Android reports tags with an underscore.
  const getLanguageTag = ({ lang }: SpeechSynthesisVoice): string => lang.replace('_', '-');
  const getVoicePriority = (voice: SpeechSynthesisVoice): number =>
    4 * Number(getLanguageTag(voice) === language) +
    2 * Number(voice.default) +
    Number(getLanguageTag(voice) === navigator.language);
  return globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && getLanguageTag(voice).split('-')[0] === language.split('-')[0])
    .sort((a, b) => getVoicePriority(b) - getVoicePriority(a))[0];
}

/** Interrupts any current speech. Calls `onFailure` if `word` cannot be spoken. */
export function speakWord(word: string, voice: SpeechSynthesisVoice, onFailure: () => void): void {
  const utterance = Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: SPEECH_RATE });
  utterance.onerror = ({ error }) => error === 'interrupted' || error === 'canceled' || onFailure();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
