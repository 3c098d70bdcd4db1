// Refuses a choice of files that is past the limits before it is sent, and asks for an annotator only when one is needed.

const form = /** @type {HTMLFormElement} */ (document.getElementById('upload'));
const files = /** @type {HTMLInputElement} */ (form.elements.namedItem('files'));
const purpose = /** @type {HTMLSelectElement} */ (form.elements.namedItem('purpose'));
const annotator = /** @type {HTMLSelectElement} */ (form.elements.namedItem('annotator'));

function checkLimits() {
  const chosen = [...(files.files ?? [])];
  const bytes = chosen.reduce((sum, file) => sum + file.size, 0);
  const isTooMuch = chosen.length > Number(files.dataset.mostFiles) || bytes > Number(files.dataset.mostBytes);
  files.setCustomValidity(isTooMuch ? (document.getElementById('limits')?.textContent ?? '') : '');
  files.reportValidity();
}

function followPurpose() {
  annotator.required = purpose.value === 'annotator';
  annotator.disabled = !annotator.required;
  annotator.closest('.field')?.toggleAttribute('hidden', !annotator.required);
}

files.addEventListener('change', checkLimits);
purpose.addEventListener('change', followPurpose);
followPurpose();
