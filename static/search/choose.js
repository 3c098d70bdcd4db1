// Choosing the hits for a bulk fix.

/** @type {HTMLInputElement | null} */
const all = document.querySelector("[data-choose-all]");
/** @type {HTMLButtonElement | null} */
const button = document.querySelector("[data-needs-choice]");
const boxes = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input[name=hit]"))];

if (all && button) {
  const show = () => {
    const chosen = boxes.filter((box) => box.checked).length;
    all.checked = chosen === boxes.length;
    all.indeterminate = chosen > 0 && !all.checked;
    button.disabled = chosen === 0;
  };
  all.addEventListener("input", () => boxes.forEach((box) => (box.checked = all.checked)));
  all.form?.addEventListener("change", show);
  window.addEventListener("pageshow", show);
}
