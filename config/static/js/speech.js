// Read-aloud, only by voices on the device: an online voice would send the words away.

import { tell } from "./page.js";

const REGIONS = { en: "en-GB", pl: "pl-PL", pt: "pt-PT" };

// Some browsers only start to list their voices once they are asked.
window.speechSynthesis?.getVoices();

function voiceFor(language) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const tag = (voice) => voice.lang.replace("_", "-");
  return voices.find((voice) => tag(voice) === REGIONS[language]) ?? voices.find((voice) => tag(voice).startsWith(language));
}

export function speak(button) {
  const voice = voiceFor(button.closest("[lang]").lang);
  if (!voice) return false;
  const speech = new SpeechSynthesisUtterance(button.dataset.speak);
  Object.assign(speech, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
  return true;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-speak]");
  if (button && !speak(button)) tell(document.getElementById("notice").dataset.voiceless);
});
