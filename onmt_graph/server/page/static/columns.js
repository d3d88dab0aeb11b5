// The subject, and how each column was understood.

import { byId, fromTemplate } from "./dom.js";

const SHOWN_TYPES = { integer: "number", yearmonth: "date" };
// What a new value makes obsolete, or what would overrule it.
const REPLACED = {
  title: ["say", "before", "after", "role"],
  say: ["before", "after", "role"],
  type: ["format", "categories", "delimiter", "digits"],
  unit: [],
};

/** `edit` takes a function that changes the wording, and `leaveOut` a column's name. */
export function showColumns(view, edit, leaveOut) {
  showSubject(view, edit);
  const list = byId("columns");
  const names = view.columns.map((column) => column.name);
  const shown = [...list.children].map((item) => item.dataset.name);
  if (shown.length !== names.length || !shown.every((name) => names.includes(name))) {
    list.replaceChildren(...names.map((name) => columnItem(name, edit, leaveOut)));
  }
  for (const item of list.children) fill(item, view.columns[names.indexOf(item.dataset.name)]);
}

function showSubject({ wording, columns, is_table, is_subject_guessed }, edit) {
  const [subject = ""] = [wording.subject ?? []].flat();
  const names = columns.map((column) => column.name);
  const own = names.find((name) => [name, `{${name}}`].includes(subject)) ?? subject;
  const options = [...new Set([own, ...names])].map((x) => new Option(x || "(no name)", x));
  byId("subject").replaceChildren(...options);
  byId("subject").onchange = ({ target: { value } }) =>
    edit((wording) => Object.assign(wording, { subject: value }));
  byId("subject-choice").hidden = !is_table;
  byId("guess").hidden = !is_subject_guessed;
}

function columnItem(name, edit, leaveOut) {
  const item = fromTemplate("column");
  const change = (key, value) =>
    edit(({ fields }) => {
      const field = fields.find((each) => each.name === name);
      for (const each of REPLACED[key]) if (field[each] !== "false") delete field[each];
      field[key] = value || undefined;
    });
  item.dataset.name = item.querySelector("b").textContent = name;
  item.addEventListener("change", ({ target }) => {
    if (target.name !== "omit") change(target.name, target.value.trim());
    else if (target.checked) leaveOut(name);
    else change("say", "true");
  });
  return item;
}

/** The box in which the user is typing stays as it is. */
function fill(item, column) {
  const control = (name) => item.querySelector(`[name=${name}]`);
  const values = { ...column, type: SHOWN_TYPES[column.type] ?? column.type, say: column.phrase };
  for (const key of Object.keys(REPLACED)) {
    if (control(key) !== document.activeElement) control(key).value = values[key];
  }
  control("say").parentElement.hidden = column.is_in_sentence || column.is_subject;
  Object.assign(control("omit"), { checked: !column.is_said, disabled: column.is_subject });
  const type = control("type").selectedOptions[0]?.text.toLowerCase() ?? column.type;
  const hint = column.is_unexplained ? "not understood: give it a title" : "";
  item.querySelector(".quiet").textContent = `${column.example.slice(0, 40)} (${type})`;
  item.querySelector(".hint").textContent = column.is_said ? hint : "left out";
}
