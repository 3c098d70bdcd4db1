/**
 * Who redraws when what changes. However many changes one action makes, each watcher runs once, before the next
 * frame.
 */

/**
 * @typedef {"layer" | "saved" | "outbox" | "keys" | "selection" | "layout" | "overview" | "insight" | "comments"
 *   | "panel" | "tab"} Topic
 */

/** @type {{topics: Topic[], run: () => unknown}[]} */
const watchers = [];
/** @type {Set<Topic>} */
let changed = new Set();

/**
 * @param {Topic[]} topics
 * @param {() => unknown} run
 */
export function watch(topics, run) {
  watchers.push({ topics, run });
}

/** @param {Topic[]} topics */
export function notify(...topics) {
  if (!changed.size) queueMicrotask(runWatchers);
  for (const topic of topics) changed.add(topic);
}

function runWatchers() {
  const due = changed;
  changed = new Set();
  for (const { topics, run } of watchers) if (topics.some((topic) => due.has(topic))) run();
}

/**
 * A function that runs `run` once its calls have paused.
 * @param {() => number} milliseconds
 * @param {() => unknown} run
 */
export function afterPause(milliseconds, run) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds());
  };
}
