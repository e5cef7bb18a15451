
// Appended to wasm-bindgen's glue. Requests that come before the wasm is ready are held for it.
const early = [];
const hold = (event) => early.push(event);
self.addEventListener("message", hold);
// A panic inside a task surfaces as a rejection, which the page would never hear of.
self.addEventListener("unhandledrejection", (event) => self.reportError(event.reason));
__wbg_init({ module_or_path: new URL("../{{wasm}}", import.meta.url) }).then(() => {
  self.removeEventListener("message", hold);
  early.splice(0).forEach((event) => self.onmessage(event));
});
