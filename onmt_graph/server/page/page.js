// A user's text only ever reaches the page through `textContent`, `value` or an image.

const GRAPHS_AT_ONCE = 10; // so that the first texts show soon
const LEAST_SCALE = 0.7;
const byId = (id) => document.getElementById(id);

let latest = null; // the table that is shown, with a Result for each graph

async function post(path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method: "POST", body: content }).catch(() => {
    throw new Error("The server does not answer.");
  });
  const answer = await response.json().catch(() => ({ detail: response.statusText }));
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** One graph, its text, and what the checker says of that. */
class Result {
  constructor(graph, record, number, line) {
    this.graph = graph; // to draw
    this.record = record; // to write and to check
    this.written = line;
    this.view = byId("result").content.firstElementChild.cloneNode(true);
    this.text = this.find("textarea");
    this.text.value = line.text;
    const [first] = graph.triples?.[0] ?? graph.nodes ?? [];
    this.find("h2").textContent = `${graph.id ?? number}. ${first?.text ?? first ?? ""}`;
    this.text.addEventListener("input", () => this.forget("Edited, and not checked yet."));
    this.find("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
  }

  find(selector) {
    return this.view.querySelector(selector);
  }

  forget(reason) {
    this.ok = "";
    this.view.classList.add("edited");
    this.find(".verdict").textContent = reason;
  }

  async check() {
    const text = this.text.value;
    this.forget("Checking…");
    try {
      const { results } = await post("verify", { graphs: [this.record], texts: [text] });
      if (text === this.text.value) await this.show(results[0]);
    } catch (error) {
      this.forget(`Not checked: ${error.message.replace(/^graph 1: /, "it ")}`);
      await this.draw([], []);
    }
  }

  async show({ ok, facts, unsupported, checker }) {
    const isUnchanged = this.text.value === this.written.text;
    const plain = (isUnchanged && this.written.plain_facts) || [];
    const isPlain = (triple) => plain.some((each) => each.every((part, n) => part === triple[n]));
    const rows = facts.map(({ triple, said }) => [
      !said ? "missing" : isPlain(triple) ? "plain" : "said",
      triple.filter(Boolean).join(" · "),
    ]);
    rows.push(...unsupported.map((sentence) => ["unsupported", sentence]));
    const items = rows.map(([mark, words]) => {
      const item = document.createElement("li");
      item.append(element("mark", mark, mark), element("span", words));
      return item;
    });
    this.find(".facts").replaceChildren(...items);
    this.view.classList.remove("edited");
    this.ok = ok ? "yes" : "no";
    const verdict = ok ? "Says every fact, and nothing else." : "Does not pass.";
    const caveat = checker === "values" ? " Only its values were checked." : "";
    this.find(".verdict").textContent = verdict + caveat;
    const missing = facts.filter((fact) => !fact.said).map((fact) => fact.triple);
    await this.draw(plain, missing);
  }

  async draw(plain, missing) {
    const image = this.find("img");
    try {
      const { svg } = await post("page/drawing", { graph: this.graph, plain, missing });
      // A wide drawing shrinks only as far as it can be read, and then scrolls.
      image.onload = () => (image.style.minWidth = `${LEAST_SCALE * image.naturalWidth}px`);
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    } catch (error) {
      image.alt = `Not drawn: ${error.message}`;
    }
  }
}

/** The server counts graphs within a request, and the page within the whole table. */
function renumbered(message, before) {
  const place = /(^|, |: | at )graph (\d+)\b/g;
  return message.replace(place, (_, lead, number) => `${lead}graph ${before + Number(number)}`);
}

function warn(messages) {
  const shown = [...byId("warnings").children].map((item) => item.textContent);
  const items = messages.filter((each) => !shown.includes(each)).map((each) => element("li", each));
  byId("warnings").append(...items);
}

async function write(content, name) {
  const table = { results: [] };
  latest = table;
  for (const id of ["error", "warnings", "results"]) byId(id).replaceChildren();
  byId("download").hidden = true;
  byId("status").textContent = "Reading…";
  try {
    const query = new URLSearchParams({ name, pasted: !(content instanceof File) });
    Object.assign(table, await post(`page/read?${query}`, content));
    if (latest !== table) return;
    warn(table.warnings);
    while (latest === table && table.results.length < table.graphs.length) await writeMore(table);
    if (latest !== table) return;
    const count = table.graphs.length === 1 ? "1 text" : `${table.graphs.length} texts`;
    const reading = table.explanation ? ` Read ${table.explanation}.` : "";
    byId("status").textContent = `Wrote ${count}.${reading}`;
    byId("download").hidden = false;
  } catch (error) {
    if (latest !== table) return;
    byId("status").textContent = "";
    byId("error").textContent = renumbered(error.message, table.results.length);
  }
}

async function writeMore(table) {
  const before = table.results.length;
  const graphs = table.records.slice(before, before + GRAPHS_AT_ONCE);
  byId("status").textContent = `Writing… ${before} of ${table.graphs.length} done.`;
  const checked = byId("repair").checked && table.states_facts;
  const { results, warnings = [] } = await post("generate", { graphs, checked });
  if (latest !== table) return;
  warn(warnings.map((warning) => renumbered(warning, before)));
  const added = results.map((line, n) => {
    return new Result(table.graphs[before + n], graphs[n], before + n + 1, line);
  });
  table.results.push(...added);
  byId("results").append(...added.map((result) => result.view));
  await Promise.all(added.map((x) => (x.written.facts ? x.show(x.written) : x.check())));
}

async function download() {
  const { header, rows, results } = latest;
  const filled = rows.map(([cells, n]) => [...cells, results[n].text.value, results[n].ok]);
  try {
    const { csv } = await post("page/table", { header, added: ["text", "ok"], rows: filled });
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: "texts.csv" }).click();
  } catch (error) {
    byId("error").textContent = error.message;
  }
}

function writeInput() {
  const [file] = byId("file").files;
  // Any format is recognised by its content. The suffix only decides for a table that is not.
  write(file ?? new Blob([byId("source").value]), file?.name ?? "pasted.csv");
}

byId("input").addEventListener("submit", (event) => {
  event.preventDefault();
  writeInput();
});
byId("source").addEventListener("input", () => (byId("file").value = byId("example").value = ""));
byId("example").addEventListener("change", ({ target }) => {
  byId("source").value = target.value;
  byId("file").value = "";
});
byId("file").addEventListener("change", ({ target }) => {
  byId("source").value = byId("example").value = "";
  if (target.files.length) writeInput();
});
byId("download").addEventListener("click", download);
