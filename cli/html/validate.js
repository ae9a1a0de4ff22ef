const rows = data.results.filter((row) => row.predicted_us > 0);
const kinds = groups(rows, (row) => [row.stack, row.op, row.buffers].filter(Boolean).join(" "));

function seriesOf(row) {
  const job = `${row.nodes} × ${row.ranks_per_node} ranks`;
  const gpus = row.gpus && `GPUs ${row.gpus}`;
  return [row.stack, row.op, row.buffers, job, gpus, row.algorithm, row.settings, row.variant].filter(Boolean).join(", ");
}

// More kinds than colours could not be told apart, so then the operation is left out.
function dots(point) {
  const sets = kinds.length <= colours.length ? kinds : groups(rows, (row) => `${row.stack} ${row.buffers}`);
  return sets.map(([name, own], index) => curve(name,
    own.map((row) => ({ ...point(row), tip: [seriesOf(row), show.bytes(row.bytes)] })), index,
    { showLine: false, borderWidth: 0, pointRadius: 2.5, backgroundColor: `${colour(index)}b0` }));
}

function drawAgreement() {
  const times = rows.map((row) => row.time_us / 1e6).sort((a, b) => a - b);
  const diagonal = [times[0], times.at(-1)].map((time) => ({ x: time, y: time }));
  scatter({ title: "Predicted against measured", height: 380 }, logAxis("Measured", show.time), logAxis("Predicted", show.time),
    [...dots((row) => ({ x: row.time_us / 1e6, y: row.predicted_us / 1e6 })), guide("exact", diagonal)]);
  scatter({ title: "Error by size", height: 380, note: "Predicted over measured, less 1. Above 0, the prediction is too slow." },
    sizeAxis(rows.map((row) => Math.max(row.bytes, 1))), axis("Error", show.share),
    dots((row) => ({ x: Math.max(row.bytes, 1), y: row.error })));
}

function drawCurves() {
  const series = groups(rows.filter((row) => row.bytes > 0), seriesOf).sort((a, b) => b[1].length - a[1].length);
  if (series.length === 0) return;
  const datasets = (index) => {
    const own = series[index][1].sort((a, b) => a.bytes - b.bytes);
    const points = (key) => own.map((row) => ({ x: row.bytes, y: row[key] / 1e6 }));
    return [
      curve("measured", points("time_us"), 3, { showLine: false, pointRadius: 3 }),
      curve("predicted", points("predicted_us"), 0, { pointRadius: own.length > 1 ? 0 : 3 }),
      ...intervals(own, 0),
    ];
  };
  const chart = scatter({ title: "One series", height: 340 }, sizeAxis(rows.map((row) => Math.max(row.bytes, 1))),
    logAxis("Time", show.time), datasets(0));
  const choice = document.createElement("select");
  choice.setAttribute("aria-label", "Series");
  chart.canvas.parentElement.before(choice);
  for (const [name] of series) element(choice, "option", name);
  choice.onchange = () => {
    chart.data.datasets = datasets(choice.selectedIndex);
    chart.update();
  };
}

function drawErrors() {
  const worst = [...data.errors].sort((a, b) => b.median_error - a.median_error).slice(0, 14);
  bars({ title: worst.length < data.errors.length ? "The operations with the largest errors" : "Error by operation", height: 370 },
    worst.map((each) => `${each.stack} ${each.op} ${each.buffers}`), axis("Error", show.share), [
      ["median", worst.map((each) => each.median_error)],
      ["from there to the 90th percentile", worst.map((each) => each.p90_error - each.median_error), grey],
    ]);
}

if (rows.length > 0) {
  drawAgreement();
  drawCurves();
  drawErrors();
}
