const rows = data.results.filter((row) => row.time_us > 0);
const sized = rows.filter((row) => row.bytes > 0);
// With one row for each size, the library changes algorithm along one curve.
const compares = distinct(rows.map((row) => row.bytes)).length < rows.length;
const lines = groups(sized, (row) => (compares ? row.algorithm : row.stack));
const sizes = sized.map((row) => row.bytes);

function overSizes(value) {
  return lines.map(([name, own], index) =>
    curve(name, own.map((row) => ({ x: row.bytes, y: value(row), tip: [row.algorithm || name] })), index));
}

if (distinct(sizes).length > 1) {
  const bound = sized.filter((row) => row.lower_bound_us > 0).map((row) => ({ x: row.bytes, y: row.lower_bound_us / 1e6 }));
  const height = compares ? 400 : 320;
  scatter({ title: "Time", height }, sizeAxis(sizes), logAxis("Time", show.time), [
    ...overSizes((row) => row.time_us / 1e6),
    ...(compares ? [] : intervals(sized, 0)),
    ...(bound.length > 0 ? [guide("lower bound", bound)] : []),
  ]);
  scatter({ title: "Bus bandwidth", height, note: "As nccl-tests define it, so that it can be held against a link's rate." },
    sizeAxis(sizes), axis("Bus bandwidth", show.rate, { min: 0 }), overSizes((row) => row.busbw_GBps * 1e9));
} else {
  bars({ title: "Time", wide: true }, rows.map((row) => row.algorithm || row.op), axis("Time", show.time),
    [["time", rows.map((row) => row.time_us / 1e6)]]);
}

const { causes = [], busiest_links: links = [] } = data;
if (causes.length > 0) {
  const names = Object.keys(causes[0]).filter((key) => key.endsWith("_s"));
  const shares = (name) => causes.map((row) => row[name] / sum(names.map((each) => row[each])));
  bars({ title: "Time by cause", upright: true, note: `Along the chain that finishes last${compares ? ", for the fastest algorithm" : ""}.` },
    causes.map((row) => show.bytes(row.bytes)), axis("Share of the time", show.share, { max: 1 }),
    names.map((name) => [name.slice(0, -2), shares(name)]));
  linkLoad({ title: `Busiest links at ${show.bytes(Math.max(...causes.map((row) => row.bytes)))}`, height: 320 }, links);
}
