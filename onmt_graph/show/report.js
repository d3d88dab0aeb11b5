// The example browser. Users' text enters the page only as text nodes and as images.
const { systems, entries } = JSON.parse(document.getElementById("data").textContent);
const [order, system, find, count, list, more] = ["order", "system", "find", "count", "entries", "more"]
  .map((id) => document.getElementById(id));
const PAGE = 20;
const BADNESS = {
  verdict: ({ verdict }) => !verdict.ok - verdict.score,
  file: () => 0,
  chrf: (output) => -output.chrf,
  missing: (output) => output.missing.length,
  invented: (output) => output.invented.length,
};
let chosen = [];

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// The text, with its wrong words marked. Spans count characters, as `[...text]` does.
function markedText({ text, verdict }) {
  const characters = [...text], pieces = [];
  let position = 0;
  for (const { start, end, why } of verdict?.spans ?? []) {
    const mark = make("mark", "unsupported", characters.slice(start, end).join(""));
    pieces.push(characters.slice(position, start).join(""), mark, make("small", "quiet", ` [${why}]`));
    position = end;
  }
  return [...pieces, characters.slice(position).join("")];
}

function outputRow(output, index) {
  const { verdict, chrf } = output;
  const unsaid = (verdict?.facts ?? []).filter((fact) => !fact.said).map((fact) =>
    make("mark", "unsaid", `not said: ${fact.triple.filter(Boolean).join(" | ")}`));
  const marks = ["missing", "invented"].flatMap((kind) =>
    output[kind].map((name) => make("mark", kind, `${kind}: ${name}`)));
  const scores = [
    verdict && `${verdict.ok ? "passes" : "fails"}, ${verdict.score.toFixed(2)}`,
    chrf !== null && `chrF++ ${chrf.toFixed(0)}`,
  ];
  const note = make("span", "quiet", ` ${scores.filter(Boolean).join("; ")}`);
  return [make("dt", "", systems[index]), make("dd", "", ...markedText(output), note, ...unsaid, ...marks)];
}

function attentionTable({ nodes, tokens, weights }) {
  const rows = nodes.map((node, row) => make("tr", "", make("td", "", node), ...weights[row].map((weight) => {
    const cell = make("td", "");
    cell.style.background = `rgb(0 114 178 / ${weight}%)`;
    cell.title = `${weight}%`;
    return cell;
  })));
  const header = make("tr", "", make("td", ""), ...tokens.map((token) => make("th", "", token)));
  const table = make("div", "scroll", make("table", "attention", header, ...rows));
  return make("details", "", make("summary", "", "The model's own text, and its attention over nodes"), table);
}

function article(entry) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(entry.drawing)}`;
  image.alt = entry.entities.join(", ");
  const references = entry.references.flatMap((text) => [make("dt", "", "reference"), make("dd", "quiet", text)]);
  const texts = make("dl", "", ...entry.outputs.flatMap(outputRow), ...references);
  const attention = entry.attention ? [attentionTable(entry.attention)] : [];
  return make("article", "", make("h3", "", entry.name), make("div", "scroll", image), texts, ...attention);
}

function showMore() {
  list.append(...chosen.slice(list.childElementCount, list.childElementCount + PAGE).map(article));
  more.hidden = list.childElementCount >= chosen.length;
}

function choose() {
  const wanted = find.value.toLowerCase();
  const badness = (entry) => BADNESS[order.value](entry.outputs[system.selectedIndex]);
  const texts = (entry) => [entry.name, ...entry.entities, ...entry.outputs.map((output) => output.text)];
  chosen = entries
    .filter((entry) => texts(entry).some((text) => text.toLowerCase().includes(wanted)))
    .sort((a, b) => badness(b) - badness(a));
  count.textContent = `${chosen.length} of ${entries.length} graphs`;
  list.replaceChildren();
  showMore();
}

for (const control of [order, system, find]) control.addEventListener("input", choose);
more.addEventListener("click", showMore);
choose();
