// A figure with controls. Every frame was computed at publication: see courses/spec/explorers.py.

import { make } from "../elements.js";
import { request } from "../sending/session.js";
import { draw } from "./plot.js";

let switches = 0;

export async function startExplorer(place) {
  place.replaceChildren(make("p", { className: "quiet" }, "Loading the explorer…"));
  const response = await request(place.dataset.explorer).catch(() => null);
  const table = await response?.json().catch(() => null);
  if (!table) {
    const again = make("button", { type: "button", className: "link", onclick: () => startExplorer(place) }, "Try again");
    return place.replaceChildren(make("p", { className: "notice" }, "The explorer could not be loaded. ", again));
  }
  const setting = table.controls.map((control) => control.start);
  const plot = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  plot.classList.add("explorer-plot");
  plot.role = "img";
  const legend = make("div", { className: "explorer-legend" });
  const says = make("p", { className: "explorer-says", role: "status" });

  function show() {
    const frame = table.frames[setting.reduce((at, value, n) => at * table.controls[n].values.length + value, 0)];
    const marks = frame.marks.map((n) => {
      const { data, ...look } = table.marks[n];
      return { label: "", colour: 0, style: "", ...look, data: data.map((array) => table.arrays[array]) };
    });
    draw(plot, table.axes[frame.axes], marks);
    legend.replaceChildren(...marks.filter((mark) => mark.label).map(legendEntry));
    plot.ariaLabel = frame.says;
    if (says.textContent !== frame.says) says.textContent = frame.says;
  }

  const controls = table.controls.map((control, n) =>
    CONTROLS[control.kind](control, (value) => {
      setting[n] = value;
      show();
    }),
  );
  place.replaceChildren(plot, legend, make("div", { className: "explorer-controls" }, ...controls), says);
  show();
  new ResizeObserver(show).observe(plot);
}

const legendEntry = ({ kind, colour, style, label }) =>
  make("span", {}, make("i", { className: `${kind} c${colour} ${style}` }), label);

const CONTROLS = {
  slider({ label, values, start }, set) {
    const shown = make("b", { ariaHidden: "true" }, values[start]);
    const input = make("input", { type: "range", min: 0, max: values.length - 1, value: start, ariaValueText: values[start] });
    input.addEventListener("input", () => {
      shown.textContent = input.ariaValueText = values[input.valueAsNumber];
      set(input.valueAsNumber);
    });
    return make("label", {}, label, shown, input);
  },
  toggle({ label, start }, set) {
    const input = make("input", { type: "checkbox", checked: Boolean(start), onchange: () => set(Number(input.checked)) });
    return make("label", {}, input, label);
  },
  switch({ label, values, start }, set) {
    const name = `explorer-switch-${switches++}`;
    const choice = (value, n) =>
      make("label", {}, make("input", { type: "radio", name, checked: n === start, onchange: () => set(n) }), value);
    return make("fieldset", {}, make("legend", {}, label), ...values.map(choice));
  },
};
