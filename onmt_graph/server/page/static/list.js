// The texts, with those to look at first. Only as many are built as the reader has scrolled to.

import { byId, counted } from "./dom.js";
import { needsALook, RowView, rankOf, shownOf } from "./row.js";

const STEP = 40; // rows

export class TextList {
  #views = new WeakMap();
  #length = STEP;
  #chosen = [];

  constructor(attempt) {
    this.attempt = attempt;
    const showMore = () => {
      this.#length += STEP;
      this.#fill();
    };
    byId("more").addEventListener("click", showMore);
    new IntersectionObserver(([entry]) => entry.isIntersecting && showMore()).observe(byId("more"));
    for (const id of ["find", "doubtful"]) {
      byId(id).addEventListener("input", () => this.open(this.work));
    }
  }

  get visible() {
    return this.#chosen.slice(0, this.#length);
  }

  open(work) {
    this.work = work;
    this.#length = STEP;
    this.show();
  }

  show() {
    const wanted = byId("find").value.trim().toLowerCase();
    const written = this.work.rows.filter(shownOf);
    const words = (row) => `${row.result?.name} ${shownOf(row).text}`.toLowerCase();
    const doubtful = written.filter(needsALook);
    const chosen = (byId("doubtful").checked ? doubtful : written)
      .filter((row) => words(row).includes(wanted))
      .sort((one, other) => rankOf(one) - rankOf(other));
    // No row moves away under the hands of its editor.
    if (!byId("rows").contains(document.activeElement)) this.#chosen = chosen;
    const total = counted(written.length, "text");
    const share = chosen.length < written.length ? `${chosen.length} of ${total}` : total;
    byId("count").textContent = `${share}; ${doubtful.length} to look at.`;
    this.#fill();
  }

  #fill() {
    const elements = this.visible.map((row) => {
      if (!this.#views.has(row)) this.#views.set(row, new RowView(row, this.work, this.attempt));
      return this.#views.get(row).show();
    });
    const present = [...byId("rows").children];
    const isStart = present.every((element, n) => element === elements[n]);
    if (isStart) byId("rows").append(...elements.slice(present.length));
    else byId("rows").replaceChildren(...elements);
    byId("more").hidden = this.#length >= this.#chosen.length;
  }
}
