// Making elements. Strings always become text, never markup.

/** `el("p.soft", {title: "x", onclick: f}, child, ...)`. Empty attributes and children are skipped. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.filter(Boolean));
    else if (value !== null && value !== undefined && value !== false)
      element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return el("button.button", { type: "button", onclick, ...attributes }, label);
}

const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-4",
  rules: "M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2c2-2 6-2 9-2V4c-3 0-7 0-9 2v15",
  menu: "M4 6h16M4 12h16M4 18h16",
};

export function icon(name) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, path] = [svg("svg"), svg("path")];
  picture.setAttribute("class", "icon");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(picture, path);
}

export function labelled(label, control) {
  return el("label.entry", null, label, control);
}

/** Radio buttons, from pairs of a value and its label. */
export function choices(legend, name, pairs, chosen, onchange = () => {}) {
  const one = ([value, label]) =>
    el(
      "label.choice",
      null,
      el("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        onchange: () => onchange(value),
      }),
      label,
    );
  return el("fieldset", null, el("legend", null, legend), el("div.buttons", null, pairs.map(one)));
}

/** `submit` is given the values of the fields, by name. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  };
  return el("form.stack", { onsubmit, autocomplete: "off" }, children);
}
