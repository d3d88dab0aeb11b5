// One row's text, what is wrong with it, and its editor.

import { fromTemplate, listItems, make } from "./dom.js";

/** In the order in which rows are shown. */
const VERDICTS = {
  problem: "No text could be written",
  wrong: "Does not match its row",
  unchecked: "Edited, and not checked yet",
  stiff: "Right, but may read stiffly",
  fine: "Matches its row",
  raw: "Written, but it cannot be checked",
};
const ORDER = Object.keys(VERDICTS);
const STIFF =
  "hasModel" in document.body.dataset
    ? "Worded by a fixed rule, and not by the model"
    : "Only listed, until it has a title or a sentence";

export const shownOf = (row) => row.edit ?? row.result;

export const factsWith = (row, state) => (shownOf(row)?.facts ?? []).filter((x) => x[3] === state);

function stateOf(row) {
  const { problem, ok } = shownOf(row);
  if (problem) return "problem";
  if (ok === undefined) return row.edit ? "unchecked" : "raw";
  if (!ok) return "wrong";
  return factsWith(row, "plain").length ? "stiff" : "fine";
}

export const rankOf = (row) => ORDER.indexOf(stateOf(row));

export const needsALook = (row) => rankOf(row) < ORDER.indexOf("fine");

/** Spans count characters, as `[...text]` does. */
function marked({ text = "", spans = [] }) {
  const characters = [...text];
  const slice = (start, end) => characters.slice(start, end).join("");
  const pieces = spans.flatMap(([start, end], n) => [
    slice(spans[n - 1]?.[1] ?? 0, start),
    make("mark", "", slice(start, end)),
  ]);
  const reasons = spans.map(([start, end, why]) => `“${slice(start, end)}”: ${why}.`);
  return { pieces: [...pieces, slice(spans.at(-1)?.[1] ?? 0)], reasons };
}

const factLine = ([subject, column, value]) => (column ? `${column}: ${value}` : subject);

export class RowView {
  element = fromTemplate("row");

  /** `attempt` runs a step, and shows its error. */
  constructor(row, work, attempt) {
    Object.assign(this, { row, work });
    const editor = this.find("textarea");
    const then = (step) => attempt(() => step.finally(() => this.show()));
    this.find(".edit").addEventListener("click", () => {
      this.isEditing = true;
      editor.value = shownOf(row).text ?? "";
      this.show();
      editor.focus();
    });
    editor.addEventListener("input", () => then(work.setEdit(row, { text: editor.value })));
    this.find("form").addEventListener("submit", (event) => {
      event.preventDefault();
      row.edit ??= { text: editor.value };
      this.find(".verdict").textContent = "Checking…";
      then(work.checkEdit(row));
    });
    this.find(".restore").addEventListener("click", () => {
      this.isEditing = false;
      then(work.setEdit(row, undefined));
      this.show();
      this.find(".edit").focus();
    });
    this.find("details").addEventListener("toggle", () => attempt(() => this.showData()));
  }

  find(selector) {
    return this.element.querySelector(selector);
  }

  show() {
    const { row } = this;
    const shown = shownOf(row);
    const { pieces, reasons } = marked(shown);
    const missing = shown.ok ? [] : factsWith(row, "missing").map(factLine);
    const stiff = factsWith(row, "plain").map((fact) => fact[1]);
    if (missing.length) reasons.push(`The text lacks ${missing.join("; ")}.`);
    if (stiff.length) reasons.push(`${STIFF}: ${[...new Set(stiff)].join(", ")}.`);
    if (shown.problem) reasons.push(shown.problem);
    const caveat = shown.ok && shown.only_values ? ", going by its names and numbers alone" : "";
    const { line, name } = row.result ?? {};
    const place = line && this.work.view.is_table ? `Row ${line}` : `Text ${row.number + 1}`;
    this.element.className = stateOf(row);
    this.find("h3").textContent = name ? `${place}: ${name}` : place;
    this.find(".verdict").textContent =
      VERDICTS[stateOf(row)] + caveat + (row.edit ? " (your text)" : "");
    this.find(".verdict").role = this.isEditing ? "status" : null;
    this.find(".text").replaceChildren(...pieces);
    this.find(".reasons").replaceChildren(...listItems(reasons));
    this.find("form").hidden = !this.isEditing;
    this.find(".edit").hidden = this.isEditing;
    return this.element;
  }

  async showData() {
    if (!this.find("details").open) return;
    const { facts = [] } = shownOf(this.row);
    this.find(".facts").replaceChildren(...listItems(facts.map(factLine)));
    const svg = await (await this.work.ask("picture", { number: this.row.number, facts })).text();
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    this.find("figure").replaceChildren(Object.assign(new Image(), { src, alt: "" }));
  }
}
