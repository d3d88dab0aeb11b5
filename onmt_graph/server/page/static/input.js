// Where the data comes from: a file, pasted text, or an example.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

let chosen = null; // a file

/** `write` is called when a file is chosen. */
export async function watchInput(write) {
  const setText = (text) => {
    chosen = null;
    byId("source").value = text;
    save("pasted", text);
  };
  byId("source").addEventListener("input", ({ target }) => setText(target.value));
  byId("example").addEventListener("change", ({ target }) => {
    const examples = [...target.options].map((option) => option.value);
    const isOwn = !examples.includes(byId("source").value);
    if (!isOwn || confirm("Put the example in place of what you have pasted?"))
      setText(target.value);
    else target.value = "";
  });
  byId("file").addEventListener("change", ({ target }) => {
    if (!target.files.length) return;
    const [file] = target.files;
    setText("");
    chosen = file;
    target.value = ""; // or choosing the same file again would do nothing
    write();
  });
  const pasted = await load("pasted"); // the user may have given other data by now
  if (!chosen) byId("source").value ||= pasted ?? "";
}

/** Its name and its bytes; or null if nothing is given. Pasted text has no name. */
export async function readInput() {
  const text = byId("source").value;
  if (!chosen) return text.trim() ? { name: "", bytes: new TextEncoder().encode(text) } : null;
  try {
    return { name: chosen.name, bytes: new Uint8Array(await chosen.arrayBuffer()) };
  } catch {
    throw new Error(`${chosen.name} has changed since you chose it. Please choose it again.`);
  }
}
