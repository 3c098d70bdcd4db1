/** Comments on the selection, and questions for the curators. */

import { ask, post } from "./api.js";
import { notify, watch } from "./changes.js";
import { byId, fill, h, moment, t } from "./dom.js";
import { layer } from "./layer.js";
import { pairLink } from "./linking.js";
import { hint } from "./notices.js";
import { itemOf } from "./operations.js";
import { send } from "./outbox.js";
import { select, selection } from "./selection.js";
import { scroller } from "./sheet.js";

/**
 * @typedef {object} Comment
 * @property {number} id
 * @property {string} mark
 * @property {string} words
 * @property {string} author
 * @property {string} text
 * @property {number | null} reply_to
 * @property {boolean} is_question
 * @property {boolean} resolved
 * @property {string} created_at
 */

const form = /** @type {HTMLFormElement} */ (byId("comment-form"));
const field = /** @type {HTMLTextAreaElement} */ (byId("comment-text"));
/** @type {Comment[]} */
let comments = [];
/** What the form will send with its text. @type {Pick<Comment, "mark" | "is_question" | "reply_to">} */
let writing = { mark: "", is_question: false, reply_to: null };

const subject = () => pairLink()?.id ?? selection.mark ?? "";

export async function loadComments() {
  const all = [];
  for (let page = 1, more = true; more; page++) {
    const answer = await ask("comments/", { page: String(page), page_size: "500" });
    if (!answer) return;
    all.push(...answer.results);
    more = Boolean(answer.next);
  }
  comments = all;
  notify("comments");
}

/**
 * @param {boolean} isQuestion
 * @param {Comment} [parent]
 */
export function writeComment(isQuestion, parent) {
  writing = { mark: parent?.mark ?? subject(), is_question: isQuestion, reply_to: parent?.id ?? null };
  byId("comment-label").textContent = isQuestion ? t("Your question for the curator") : t("Your comment");
  form.hidden = false;
  field.focus();
}

/** @param {Comment} comment */
function row(comment) {
  const { id, mark, words, author, text, reply_to, is_question, resolved, created_at } = comment;
  const elsewhere = mark && mark !== subject() && !reply_to;
  const place = { class: "small quiet", disabled: !itemOf(layer, mark), onclick: () => select(mark) };
  const reply = { class: "small quiet", name: `reply ${id}`, onclick: () => writeComment(false, comment) };
  return h(
    "li",
    { class: reply_to ? "comment reply" : "comment" },
    elsewhere && h("button", place, h("bdi", {}, words || mark)),
    h("p", { class: "lines", dir: "auto" }, text),
    is_question &&
      h("span", { class: resolved ? "badge success" : "badge warning" }, resolved ? t("answered") : t("question")),
    h("small", { class: "muted" }, h("bdi", {}, author), " · ", moment(created_at)),
    !reply_to && h("button", reply, t("Reply")),
  );
}

/** The selection's threads or, with nothing selected, all of them. */
function draw() {
  const about = subject();
  const threads = comments.filter(({ mark, reply_to }) => !reply_to && (!about || mark === about));
  const shown = threads.flatMap((thread) => [thread, ...comments.filter(({ reply_to }) => reply_to === thread.id)]);
  fill(byId("comments"), ...shown.map(row));
}

function close() {
  form.hidden = true;
  scroller.focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await send(); // the mark may be new
    await post("comments/", { ...writing, text: field.value });
    form.reset();
    await loadComments();
  } catch {
    hint(t("The comment could not be sent. Try again in a moment."));
  }
  form.ariaBusy = null;
});
form.addEventListener("reset", close);
field.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
});
watch(["selection", "comments"], draw);
