// Joins the parts: it opens the data, applies each change of wording, and has the rows written.

import { showColumns } from "./columns.js";
import { byId, counted, download, listItems } from "./dom.js";
import { readInput, watchInput } from "./input.js";
import { TextList } from "./list.js";
import { factsWith, shownOf } from "./row.js";
import { showSentences } from "./sentences.js";
import { forgetAll } from "./storage.js";
import { Work } from "./work.js";

const list = new TextList(attempt);
let work = null;
let running = new AbortController();
let earlier = []; // wordings, to undo
let rewording = Promise.resolve(); // changes apply in their order

async function attempt(step, errorId = "error") {
  byId(errorId).textContent = "";
  try {
    await step();
  } catch (error) {
    byId(errorId).textContent = error.message;
  }
}

function showWording({ keepsSentences = false } = {}) {
  const { view } = work;
  showColumns(view, edit, (name) => reword(() => ({ leave_out: name })));
  if (!keepsSentences) showSentences(view, edit);
  byId("undo").disabled = !earlier.length;
  byId("problems").replaceChildren(...listItems(view.problems.map((x) => `Left out. ${x}`)));
  byId("notes").replaceChildren(...listItems(view.notes));
}

function showWork() {
  const { view } = work;
  byId("work").hidden = false;
  byId("data-name").textContent = work.name;
  byId("wording").hidden = !view.has_facts;
  byId("mode").hidden = !(view.has_texts && view.has_facts);
  byId("sentences-editor").hidden = work.isChecking;
  document.querySelector(`[name=mode][value=${work.isChecking ? "check" : "write"}]`).checked =
    true;
  byId("summaries").checked = work.allowsOmissions;
  showWording();
  list.open(work);
}

function showProgress(isRunning) {
  const { rows, pending, isChecking } = work;
  const done = rows.length - pending.length;
  const verb = isChecking ? "Checked" : "Wrote";
  const share = `${verb} ${done.toLocaleString("en")} of ${counted(rows.length, "text")}`;
  const end = pending.length
    ? `${share}. Press Write to go on.`
    : `${verb} ${counted(done, "text")}.`;
  byId("status").textContent = isRunning ? "Working…" : end;
  Object.assign(byId("progress"), { max: rows.length, value: done, hidden: !isRunning });
  byId("stop").hidden = !isRunning;
}

/** The rows in sight come first. Those that are done stay, whatever happens to the others. */
async function run(mayAskModel) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  try {
    while (work.pending.length && !signal.aborted) {
      showProgress(true);
      const inSight = list.visible.filter((row) => row.isStale);
      await work.advance(inSight.length ? inSight : work.pending, mayAskModel, signal);
      list.show();
      await work.save();
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (running.signal === signal) showProgress(false);
  }
}

function isOpen({ name, bytes }) {
  const isSame = (byte, n) => byte === work.bytes[n];
  return work?.name === name && work.bytes.length === bytes.length && bytes.every(isSame);
}

async function write() {
  const input = await readInput();
  if (!input && !work) throw new Error("Open a file, paste a table, or pick an example first.");
  if (input && !isOpen(input)) {
    const question =
      "Open this data? Your changes come back whenever you open the same rows again.";
    if (work?.isChanged && !confirm(question)) return;
    const opened = await Work.open(input.name, input.bytes);
    running.abort();
    [work, earlier] = [opened, []];
    byId("data").open = false;
    showWork();
  }
  work.outdateComposed();
  await run(true);
}

/** `change` gives what `Work.reword` takes. No model is asked. */
function reword(change, { keepsSentences, isUndo } = {}) {
  const apply = async () => {
    const before = work.wording;
    running.abort();
    await work.reword(await change());
    if (!isUndo) earlier.push(before);
    showWording({ keepsSentences });
    await work.save();
  };
  rewording = rewording.then(async () => {
    await attempt(apply, "wording-error");
    attempt(() => run(false));
  });
}

/** The sentences stay as they are typed, even if one has a mistake. */
function edit(change) {
  const changed = () => {
    const wording = structuredClone(work.view.wording);
    change(wording);
    return { wording };
  };
  reword(changed, { keepsSentences: true });
}

async function downloadTable(format) {
  const results = work.rows.map((row) => {
    const { text = "", ok } = (row.isStale ? row.edit : shownOf(row)) ?? {};
    return {
      text,
      ok: { true: "yes", false: "no" }[ok] ?? "",
      plain: factsWith(row, "plain").length,
    };
  });
  download(`texts.${format}`, await (await work.ask("table", { format, results })).blob());
}

function on(id, type, step) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    attempt(() => step(event.target));
  });
}

on("input", "submit", write);
on("stop", "click", () => {
  running.abort();
  byId("write").focus();
});
on("undo", "click", () => reword(() => ({ wording: earlier.pop() ?? null }), { isUndo: true }));
on("save-wording", "click", () => download("schema.yaml", new Blob([work.view.yaml])));
on("open-wording", "change", (input) => {
  const [file] = input.files;
  input.value = "";
  if (file) reword(async () => ({ yaml: await file.text() }));
});
on("mode", "change", () => {
  const isChecking = document.querySelector("[name=mode]:checked").value === "check";
  work.setMode(isChecking, byId("summaries").checked);
  showWork();
  return run(true);
});
on("download-xlsx", "click", () => downloadTable("xlsx"));
on("download-csv", "click", () => downloadTable("csv"));
on("forget", "click", async () => {
  if (!confirm("Delete your data, your wordings and your edited texts from this browser?")) return;
  running.abort();
  await forgetAll();
  byId("input").reset();
  location.reload();
});

attempt(async () => {
  await watchInput(() => attempt(write));
  const restored = await Work.restore();
  if (work || !restored) return; // the user may have opened other data by now
  work = restored;
  byId("data").open = false;
  showWork();
  showProgress(false);
});
