// Sends the upload form without leaving the page, so that there is a progress bar and a refusal keeps the chosen files.

const form = /** @type {HTMLFormElement} */ (document.getElementById('upload'));
const files = /** @type {HTMLInputElement} */ (form.elements.namedItem('files'));
const purpose = /** @type {HTMLSelectElement} */ (form.elements.namedItem('purpose'));
const annotator = /** @type {HTMLSelectElement} */ (form.elements.namedItem('annotator'));
const button = /** @type {HTMLButtonElement} */ (document.getElementById('send'));
const sent = /** @type {HTMLProgressElement} */ (document.getElementById('sent'));
const refusal = /** @type {HTMLElement} */ (document.getElementById('refusal'));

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

/** @param {boolean} isSending @param {string} reason */
function show(isSending, reason = '') {
  button.disabled = isSending;
  sent.hidden = !isSending;
  refusal.textContent = reason;
  refusal.hidden = !reason;
}

/** @param {SubmitEvent} event */
function send(event) {
  event.preventDefault();
  const fields = new FormData(form);
  for (const file of files.files ?? []) fields.append('spelling', file.name);
  const request = new XMLHttpRequest(); // fetch does not tell how much has been sent
  request.open('POST', form.action);
  request.responseType = 'document';
  request.upload.onprogress = ({ loaded, total }) => (sent.value = loaded / total);
  request.onloadend = () => {
    const isIn = request.status === 200;
    const reason = request.responseXML?.querySelector('.errorlist')?.textContent ?? refusal.dataset.failed;
    show(false, isIn ? '' : reason);
    if (isIn) location.assign(request.responseURL);
  };
  show(true);
  request.send(fields);
}

form.addEventListener('submit', send);
files.addEventListener('change', checkLimits);
purpose.addEventListener('change', followPurpose);
followPurpose();
