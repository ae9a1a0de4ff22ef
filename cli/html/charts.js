// What the pages of all commands share. Text from the data goes only to textContent and the canvas.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);

// Okabe and Ito's colours, which readers who are colour-blind can tell apart.
const colours = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#6b6b6b"];
const [blue, amber, green, red] = colours;
const grey = "#b4bcc6";
const colour = (index) => colours[index % colours.length];

Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: "#3c4754" });
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.plugins.legend.position = "bottom";
Object.assign(Chart.defaults.plugins.legend.labels,
  { boxWidth: 8, boxHeight: 8, padding: 14, usePointStyle: true, filter: (item) => Boolean(item.text) });

const sum = (values) => values.reduce((total, value) => total + value, 0);
const distinct = (values) => [...new Set(values)];
const rounded = (value) => String(Number(value.toPrecision(4)));

function groups(rows, key) {
  const all = new Map();
  for (const row of rows) {
    if (!all.has(key(row))) all.set(key(row), []);
    all.get(key(row)).push(row);
  }
  return [...all];
}

function inUnits(names, least, step) {
  return (value) => {
    if (value === 0) return "0";
    const power = Math.floor(Math.log(Math.abs(value) / least) / Math.log(step) + 1e-9);
    const index = Math.min(Math.max(power, 0), names.length - 1);
    return `${rounded(value / least / step ** index)} ${names[index]}`.trim();
  };
}

const show = {
  bytes: inUnits(["B", "KiB", "MiB", "GiB", "TiB"], 1, 1024),
  time: inUnits(["ns", "µs", "ms", "s"], 1e-9, 1000),
  rate: inUnits(["B/s", "kB/s", "MB/s", "GB/s", "TB/s"], 1, 1000),
  money: inUnits(["", "k", "M", "bn"], 1, 1000),
  share: (value) => `${Number((100 * value).toPrecision(3))}%`,
  count: String,
};

function axis(title, format, more = {}) {
  return {
    type: "linear", title: { display: Boolean(title), text: title }, grid: { color: "#edf0f3" },
    ticks: { callback: (value) => format(value), maxRotation: 0, maxTicksLimit: 9 }, ...more,
  };
}

// Ticks stand at powers of `base`; where those are few, at doubles and fives too.
function logAxis(title, format, base = 10) {
  const afterBuildTicks = (scale) => {
    const power = (value) => Math.log(value) / Math.log(base);
    const span = power(scale.max) - power(scale.min);
    const every = base === 2 ? [1, 2, 5, 10].find((each) => span / each <= 7) ?? 10 : 1;
    scale.ticks = [];
    for (let at = every * Math.floor(power(scale.min) / every); at <= power(scale.max) + 1e-9; at += every) {
      for (const times of base === 10 && span < 3 ? [1, 2, 5] : [1]) {
        const value = times * base ** at;
        if (value >= scale.min * 0.999 && value <= scale.max * 1.001) scale.ticks.push({ value });
      }
    }
  };
  return axis(title, format, { type: "logarithmic", afterBuildTicks });
}

function sizeAxis(sizes) {
  const [least, most] = [Math.min, Math.max].map((pick) => distinct(sizes).reduce((a, b) => pick(a, b), sizes[0]));
  return { ...logAxis("Size", show.bytes, 2), min: least / 1.5, max: most * 1.5 };
}

function element(parent, tag, text = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { textContent: text });
}

// Adds a figure, and returns its chart. `about` has a title, and may have a note, a height and wide.
function figure(about, config) {
  const frame = element(document.getElementById("charts"), "figure");
  frame.classList.toggle("wide", Boolean(about.wide));
  element(frame, "h3", about.title);
  const plot = element(frame, "div");
  plot.className = "plot";
  plot.style.height = `${about.height ?? 320}px`;
  if (about.note) element(frame, "figcaption", about.note);
  const canvas = element(plot, "canvas");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", about.title);
  return new Chart(canvas, config);
}

function curve(label, points, index, more = {}) {
  return {
    label, data: points, showLine: true, borderColor: colour(index), backgroundColor: colour(index),
    borderWidth: 2, pointRadius: 2, borderDash: index < colours.length ? [] : [6, 3], ...more,
  };
}

function guide(label, points) {
  return curve(label, points, 6, { borderDash: [5, 4], borderWidth: 1.5, pointRadius: 0, pointStyle: "line", order: 1 });
}

// A shaded interval, from points with x, low and high.
function band(label, points, index) {
  const edge = (end, name, fill) => curve(name, points.map((point) => ({ x: point.x, y: point[end] })), index,
    { borderWidth: 0, pointRadius: 0, pointStyle: "rect", backgroundColor: `${colour(index)}30`, fill });
  return points.length > 0 ? [edge("low", "", false), edge("high", label, "-1")] : [];
}

// A point may have a `tip`, which its tooltip starts with.
function scatter(about, x, y, datasets) {
  const label = ({ dataset, raw }) => [
    ...(raw.tip ?? [dataset.label]), `${x.ticks.callback(raw.x)}: ${y.ticks.callback(raw.y)}`,
  ];
  return figure(about, {
    type: "scatter", data: { datasets },
    options: { scales: { x, y }, plugins: { tooltip: { callbacks: { label } } } },
  });
}

// `series` holds a name and the values for each part of the bars, which lie unless `about.upright`.
function bars(about, labels, value, series) {
  const [along, across] = about.upright ? ["y", "x"] : ["x", "y"];
  const longest = about.wide ? 64 : 34;
  const shortened = (_, index) => labels[index].length > longest ? `${labels[index].slice(0, longest - 1)}…` : labels[index];
  const label = (item) => `${item.dataset.label} ${value.ticks.callback(item.raw)}`;
  return figure({ height: about.upright ? 320 : 90 + 24 * Math.max(labels.length, 3), ...about }, {
    type: "bar",
    data: {
      labels,
      datasets: series.map(([name, values, fill], index) =>
        ({ label: name, data: values, backgroundColor: fill ?? colour(index), maxBarThickness: 40, pointStyle: "rect" })),
    },
    options: {
      indexAxis: across,
      scales: {
        [along]: { ...value, stacked: true },
        [across]: { stacked: true, grid: { display: false }, ticks: { callback: shortened, autoSkip: Boolean(about.upright) } },
      },
      plugins: { legend: { display: series.length > 1 }, tooltip: { callbacks: { label } } },
    },
  });
}

function linkLoad(about, links) {
  if (links.length === 0) return;
  bars({ note: "The bytes that each carried, as a share of what it could have in the whole run.", ...about },
    links.map((each) => each.link), axis("Load", show.share, { min: 0, max: 1 }),
    [["load", links.map((each) => each.utilisation)]]);
}

// The 90% intervals of those rows of predict or validate that have one.
function intervals(rows, index) {
  const known = rows.filter((row) => row.low_us);
  return band("90% interval", known.map((row) => ({ x: row.bytes, low: row.low_us / 1e6, high: row.high_us / 1e6 })), index);
}
