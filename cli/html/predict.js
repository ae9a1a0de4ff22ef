const rows = data.results.filter((row) => row.time_us > 0);
const sized = rows.filter((row) => row.bytes > 0);
const sizes = sized.map((row) => row.bytes);
const compares = Boolean(data.best);

// Nearest to the best first. Only the first few get colours, so that those can be told apart.
function contenders() {
  const best = new Map(data.best.map((each) => [each.bytes, each.time_s * 1e6]));
  const gap = ([, own]) => Math.min(...own.map((row) => row.time_us / best.get(row.bytes)));
  return groups(sized, (row) => row.algorithm).sort((a, b) => gap(a) - gap(b));
}

function overSizes(value) {
  const points = (own) => own.map((row) => ({ x: row.bytes, y: value(row), tip: [row.algorithm || row.stack] }));
  if (!compares) return [curve(sized[0].stack, points(sized), 0)];
  const faint = { borderColor: grey, backgroundColor: grey, borderWidth: 1, borderDash: [], pointRadius: 1, order: 2 };
  const coloured = colours.length - 1;
  const ring = { showLine: false, pointRadius: 5, borderWidth: 1, borderColor: "#1c2530", backgroundColor: "#0000" };
  return [
    ...contenders().map(([name, own], index) =>
      index < coloured ? curve(name, points(own), index) : curve(index === coloured ? "others" : "", points(own), 0, faint)),
    curve("the library's default", points(sized.filter((row) => row.remark === "default")), 0, ring),
  ];
}

if (distinct(sizes).length > 1) {
  const bound = (data.best ?? []).filter((each) => each.lower_bound_s > 0).map((each) => ({ x: each.bytes, y: each.lower_bound_s }));
  const height = compares ? 420 : 320;
  const floor = compares ? { min: Math.min(...sized.map((row) => row.time_us)) / 2e6 } : {};
  scatter({ title: "Time", height }, sizeAxis(sizes), { ...logAxis("Time", show.time), ...floor }, [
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
