// Starts the smallest build that has this page, and later caches the rest for use offline.
const at = (path) => new URL(path, document.baseURI);
const page = location.pathname.slice(at("./").pathname.length).replace(/\/$/, "");
const [glue, wasm] = ["us-chess", "fide", "elo"].includes(page)
  ? ["{{calculators.js}}", "{{calculators.wasm}}"]
  : ["{{app.js}}", "{{app.wasm}}"];

try {
  const [{ default: start }, response] = await Promise.all([import(at(glue)), fetch(at(wasm))]);
  await start({ module_or_path: response });
} catch (error) {
  const status = document.getElementById("splash-status");
  if (status) {
    status.textContent = "Chess Stats could not load. Check your connection, then reload the page.";
    status.parentElement.ariaBusy = "false";
  }
  throw error;
}

// The pause leaves a poor connection to the visitor's first look-up.
setTimeout(() => navigator.serviceWorker?.register(at("service-worker.js")).catch(() => {}), 3000);
