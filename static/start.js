
// Appended to wasm-bindgen's glue, so that the page needs no inline script.
__wbg_init({ module_or_path: new URL("{{wasm}}", document.baseURI) }).catch((error) => {
  const status = document.getElementById("splash-status");
  if (status) {
    status.textContent = "Chess Stats could not load. Check your connection, then reload the page.";
    status.parentElement.ariaBusy = "false";
  }
  throw error;
});
