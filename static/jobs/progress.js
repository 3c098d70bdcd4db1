/** Keeps each job's progress bar moving, and reloads the page when a job starts or ends. */

const POLL_MS = 600;

/** @param {HTMLElement} panel */
async function follow(panel) {
  const bar = panel.querySelector("progress");
  const step = panel.querySelector("[data-step]");
  const log = document.getElementById("job-log");
  for (;;) {
    await new Promise((resume) => setTimeout(resume, POLL_MS));
    const response = await fetch(panel.dataset.job ?? "").catch(() => null);
    if (!response?.ok) continue;
    const job = await response.json();
    if (job.state !== panel.dataset.state) return location.reload();
    if (bar && job.state === "running") bar.value = job.progress;
    if (step && job.step) step.textContent = job.step;
    if (log) log.textContent = job.log;
  }
}

// Only the first few: a large upload queues many jobs, and they run in turn.
const panels = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-job]")]);
const running = panels.filter((panel) => panel.dataset.state === "running");
const queued = panels.filter((panel) => panel.dataset.state === "queued");
[...running, ...queued.slice(-2)].forEach(follow);
