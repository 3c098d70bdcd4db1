/** The page of a document whose suggestions are still to come gives way to the editor once they are there. */

setInterval(async () => {
  const page = await fetch(location.href).then((response) => response.text(), () => "");
  if (page.includes('id="editor-data"')) location.reload();
}, 2000);
