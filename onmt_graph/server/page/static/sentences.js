// The sentences that every row fills in. Each line of one is a variant.

import { byId, fromTemplate } from "./dom.js";

const PAUSE = 400; // milliseconds after the last key

/** `edit` takes a function that changes the wording. */
export function showSentences({ wording }, edit) {
  const list = byId("sentences");
  let timer;
  const send = () => {
    clearTimeout(timer);
    const sentences = [...list.children].map((item) => item.read()).filter((x) => x.say.length);
    edit((wording) => Object.assign(wording, { sentences }));
  };
  list.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE);
  };
  const items = (wording.sentences ?? []).map((each) => sentenceItem(each, send));
  list.replaceChildren(...items);
  byId("add-sentence").onclick = () => {
    list.append(sentenceItem({ say: "" }, send));
    list.lastChild.querySelector("textarea").focus();
  };
}

function sentenceItem(sentence, send) {
  const item = fromTemplate("sentence");
  const [say, when] = item.querySelectorAll("textarea");
  const variants = [sentence.say].flat();
  say.value = variants.join("\n");
  when.value = sentence.when ?? "";
  const typed = () => say.value.split("\n").filter((line) => line.trim());
  item.read = () => ({
    ...sentence,
    say: say.value === variants.join("\n") ? variants.filter(Boolean) : typed(),
    when: when.value.trim(),
  });
  item.querySelector("button").addEventListener("click", () => {
    item.remove();
    byId("add-sentence").focus();
    send();
  });
  return item;
}
