const designs = data.designs.filter((design) => design.time_s !== null);
const priced = designs.some((design) => design.cost !== null);
const axes = distinct(data.axes.map((each) => each.axis));
const name = (design) => `Design ${design.design}`;
const tip = (design) => [name(design), ...axes.map((each) => `${each}: ${design[each]}`)];
const leaders = data.leaders;
const labels = leaders.map((design) => (priced ? `${name(design)}, ${show.money(design.cost)}` : name(design)));

function drawFrontier() {
  const point = (design) => ({ x: design.cost, y: design.time_s, tip: tip(design) });
  const dots = (label, fill, own, more = {}) => own.length === 0 ? [] : [curve(label, own.map(point), 0,
    { showLine: false, borderWidth: 0, pointRadius: 4, backgroundColor: `${fill}c0`, order: 2, ...more })];
  const answer = (design) => (["yes", "no", null].includes(design.meets_target) ? design.meets_target : "open");
  const having = (wanted) => designs.filter((design) => answer(design) === wanted);
  const ring = (label, number, pointStyle) => dots(label, "#ffffff", designs.filter((design) => design.design === number),
    { pointStyle, pointRadius: 11, borderWidth: 2, borderColor: pointStyle === "circle" ? red : "#1c2530", backgroundColor: "#0000", order: 0 });
  const ends = (key) => designs.map((design) => design[key]).sort((a, b) => a - b).filter((_, at) => at % Math.max(designs.length - 1, 1) === 0);
  const [fastest, slowest] = ends("time_s");
  scatter({
    title: "Cost and time", wide: true, height: 460,
    note: "Each dot is a design in the expected case; point at it for its choices. No design is both cheaper and faster than one on the frontier.",
  }, axis(data.currency ? `Cost (${data.currency})` : "Cost", show.money, { grace: "3%" }), slowest > 6 * fastest
    ? { ...logAxis("Time", show.time), min: 0.7 * Math.min(fastest, data.target_s ?? fastest), max: 1.3 * Math.max(slowest, data.target_s ?? 0) }
    : axis("Time", show.time, { grace: "5%" }), [
    ...dots("designs", grey, having(null)),
    ...dots("meets the target", green, having("yes")),
    ...dots("too close to call, or depends on an assumption", amber, having("open")),
    ...dots("misses it", grey, having("no")),
    curve("frontier", leaders.map(point), 0, { pointRadius: 0, pointStyle: "line", order: 3 }),
    ...band("the model's error", leaders.map((design) => ({ x: design.cost, low: design.low_s, high: design.high_s })), 0)
      .map((edge) => ({ ...edge, order: 4 })),
    ...(data.target_s ? [guide("target", ends("cost").map((x) => ({ x, y: data.target_s })))] : []),
    ...ring(`cheapest on target: design ${data.cheapest_on_target}`, data.cheapest_on_target, "circle"),
    ...ring(`cheapest safe: design ${data.cheapest_safe}`, data.cheapest_safe, "rectRot"),
  ]);
}

function drawAxes() {
  const changes = data.comparisons;
  if (changes.length === 0) return;
  const names = changes.map((each) => `${each.axis}: ${each.from} → ${each.to}`);
  const gains = (keep) => changes.map((each) => (keep(each.speedup) ? each.speedup - 1 : 0));
  bars({ title: "What each choice gains", note: "The median over the pairs of designs that differ in nothing else." },
    names, axis("Gain in speed", show.share), [["faster", gains((by) => by >= 1), green], ["slower", gains((by) => by < 1), red]]);
  const pairs = (label, key, fill) => [label, changes.map((each) => each[key]), fill];
  bars({ title: "How sure that is", note: "The same pairs, given the model's error and the assumptions." },
    names, axis("Pairs of designs", show.count), [
      pairs("faster", "faster", green), pairs("slower", "slower", red),
      pairs("too close to call", "too_close", grey), pairs("depends", "depends", amber),
    ]);
}

function drawLeaders() {
  const which = priced ? "on the frontier" : "among the fastest designs";
  const part = (label, key, fill) => [label, leaders.map((design) => design[key]), fill];
  bars({ title: `Time by cause, ${which}`, note: "Of an average rank. Waiting includes a pipeline's bubbles." },
    labels, axis("Time", show.time),
    [part("compute", "compute_s", blue), part("transfer", "transfer_s", red), part("waiting", "waiting_s", grey)]);
  linkLoad({ title: `The busiest link, ${which}` },
    leaders.map((design) => ({ link: `${design.design}: ${design.busiest_link}`, utilisation: design.utilisation })));
  const cases = groups(data.cases, (each) => each.assumptions);
  if (cases.length < 2) return;
  const marks = ["circle", "triangle", "rect", "rectRot"];
  figure({ title: `Time under each assumption, ${which}`, wide: true, height: 300 }, {
    type: "line",
    data: {
      labels: leaders.map(name),
      datasets: cases.map(([label, own], index) =>
        curve(label, own.map((each) => each.time_s), index, { pointRadius: 4, borderWidth: 1, pointStyle: marks[index % marks.length] })),
    },
    options: { scales: { x: { grid: { display: false }, offset: true }, y: axis("Time", show.time) } },
  });
}

if (priced) drawFrontier();
drawAxes();
drawLeaders();
