// One open file: its wording, its rows and their texts. Each change is saved at once.

import { load, loadAll, save } from "./storage.js";

const hasModel = "hasModel" in document.body.dataset;
const QUICK_BATCH = 250; // rows, for which no model is needed
const SLOW_BATCH = 8;

export class Work {
  wording = null; // until the user changes the one that was inferred
  isChecking = false;
  allowsOmissions = false;
  /** Each has a `result` from the server, which may be `isStale`, and perhaps the user's `edit`. */
  rows = [];

  /** `name` is empty for pasted text. */
  constructor(name, bytes) {
    Object.assign(this, { name, bytes });
  }

  /** A wording comes back with any file that has the same columns, and an edit with its row. */
  static async open(name, bytes) {
    const work = new Work(name, bytes);
    work.view = await work.#askFor("open", {});
    const wording = await load(`wording ${work.view.header}`);
    if (wording) await work.reword({ wording }).catch(() => {}); // the new cells may not fit it
    work.isChecking = work.view.has_texts && work.view.is_for_checking;
    await work.#findRows();
    return work;
  }

  static async restore() {
    const saved = await load("work");
    if (!saved) return null;
    const work = Object.assign(new Work(), saved);
    await work.#findRows();
    return work;
  }

  get isChanged() {
    return Boolean(this.wording) || this.rows.some((row) => row.edit);
  }

  get pending() {
    return this.rows.filter((row) => !row.result || row.isStale);
  }

  save() {
    return save("work", { ...this });
  }

  /** `change` has a new `wording`, a schema file as `yaml`, or a column to `leave_out`. */
  async reword(change) {
    this.view = await this.#askFor("open", change);
    this.wording = change.wording === null ? null : this.view.wording;
    this.#outdate();
    await save(`wording ${this.view.header}`, this.wording ?? undefined);
    if (this.rows.length) await this.#findRows();
  }

  setMode(isChecking, allowsOmissions) {
    for (const row of isChecking === this.isChecking ? [] : this.rows) row.result = undefined;
    Object.assign(this, { isChecking, allowsOmissions });
    this.#outdate();
  }

  /** So that the model writes those which were worded without it. */
  outdateComposed() {
    for (const row of hasModel && !this.isChecking ? this.rows : []) {
      row.isStale ||= !row.result?.written && this.view.has_facts;
    }
  }

  /** Gets texts for the first of these rows, and returns those. */
  async advance(rows, mayAskModel, signal) {
    const task = this.isChecking ? "check" : mayAskModel ? "write" : "reword";
    const isSlow = task === "check" || (task === "write" && hasModel);
    const batch = rows.slice(0, isSlow ? SLOW_BATCH : QUICK_BATCH);
    const wanted = batch.map(({ number, result }) => ({ number, written: result?.written }));
    const results = await this.#rows(task, wanted, signal);
    batch.forEach((row, n) => {
      Object.assign(row, { result: results[n], isStale: false });
    });
    return batch;
  }

  /** `edit` has the user's `text`, or is undefined. */
  setEdit(row, edit) {
    row.edit = edit;
    return save(`edit ${row.key}`, edit && { ...edit, key: row.key });
  }

  async checkEdit(row) {
    const { text } = row.edit;
    const [result] = await this.#rows("check", [{ number: row.number, text }]);
    if (row.edit?.text === text) await this.setEdit(row, { ...result, text });
  }

  async ask(action, fields, signal) {
    const request = JSON.stringify({ name: this.name, wording: this.wording, ...fields });
    const body = new Blob([request, "\n", this.bytes]);
    const response = await fetch(`page/${action}`, { method: "POST", body, signal }).catch(() => {
      throw new Error("The server does not answer. Your work is kept; press Write to go on.");
    });
    if (response.ok) return response;
    throw new Error((await response.json().catch(() => ({}))).detail ?? response.statusText);
  }

  async #askFor(action, fields, signal) {
    return (await this.ask(action, fields, signal)).json();
  }

  #rows(task, rows, signal) {
    return this.#askFor("rows", { task, rows, allow_omissions: this.allowsOmissions }, signal);
  }

  #outdate() {
    for (const row of this.rows) row.isStale = true;
  }

  /** Equal rows are told apart by their order. */
  async #findRows() {
    const edits = new Map((await loadAll("edit ")).map((edit) => [edit.key, edit]));
    const known = new Map(this.rows.map((row) => [row.key, row]));
    const seen = new Map();
    this.rows = this.view.rows.map((digest, number) => {
      seen.set(digest, (seen.get(digest) ?? 0) + 1);
      const key = `${digest} ${seen.get(digest)}`;
      return Object.assign(known.get(key) ?? {}, { key, number, edit: edits.get(key) });
    });
  }
}
