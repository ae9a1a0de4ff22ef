const time = axis("Time", show.time);
const column = (rows, key) => rows.map((row) => row[key]);

function drawComparison(runs) {
  const names = runs.map((run) => `${run.platform}, ${run.stack}`);
  bars({ title: "Time of an average rank", wide: true }, names, time, [
    ["compute", column(runs, "compute_s"), blue],
    ["exposed communication", column(runs, "exposed_s"), red],
    ["idle", runs.map((run) => Math.max(run.time_s - run.compute_s - run.exposed_s, 0)), grey],
  ]);
  linkLoad({ title: "The busiest link", wide: true },
    runs.map((run, at) => ({ link: `${names[at]}: ${run.busiest_link}`, utilisation: run.utilisation })).filter((each) => each.utilisation));
}

function drawRun() {
  const hidden = Math.min(data.hidden_s, data.compute_s);
  // Where lanes overlap, calls take longer than what is exposed of them.
  const waiting = data.exposed_s * data.waiting_s / (data.waiting_s + data.transfer_s || 1);
  const parts = [
    ["compute alone", data.compute_s - hidden, blue],
    ["compute that hides communication", hidden, green],
    ["exposed transfer", data.exposed_s - waiting, red],
    ["waiting for other ranks", waiting, grey],
    ["GPU idle", data.idle_s, amber],
    ["finished early", data.finished_early_s, colour(6)],
  ].filter(([, value]) => value > 0);
  bars({ title: "Time by cause", wide: true, height: 130 }, ["an average rank"], { ...time, max: data.time_s },
    parts.map(([name, value, fill]) => [name, [value], fill]));

  const calls = data.calls.slice(0, 12);
  const path = (data.critical_path ?? []).slice(0, 12);
  if (calls.length > 0) {
    bars({ title: "Time by call", wide: path.length === 0, note: "Of an average rank. Waiting is for a partner to reach its matching call." },
      column(calls, "call"), time, [["transfer", column(calls, "transfer_s"), red], ["waiting", column(calls, "waiting_s"), grey]]);
  }
  if (path.length > 0) {
    const fills = { compute: blue, communication: red, host: amber };
    bars({ title: "The critical path", note: "What the chain that finishes last consists of." }, column(path, "name"), time,
      distinct(column(path, "activity")).map((each) => [each, path.map((part) => (part.activity === each ? part.time_s : 0)), fills[each]]));
  }
  linkLoad({ title: "Busiest links", wide: !data.jobs }, data.busiest_links);
  if (data.jobs) {
    bars({ title: "Jobs" }, column(data.jobs, "trace"), time, [
      ["alone", column(data.jobs, "alone_s")], ["added by the others", data.jobs.map((job) => job.time_s - job.alone_s), red],
    ]);
  }
}

if (data.runs) drawComparison(data.runs);
else drawRun();
