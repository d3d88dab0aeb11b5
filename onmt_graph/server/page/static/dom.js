// A user's text only ever reaches the page as a text node, a value or an image.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export const listItems = (texts) => texts.map((text) => make("li", "", text));

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function download(name, blob) {
  Object.assign(make("a", ""), { href: URL.createObjectURL(blob), download: name }).click();
}
