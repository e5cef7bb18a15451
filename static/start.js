// Runs the app with what load.js has fetched, and links in each part that the app asks for.
import init, { initSync } from "./app.js";

const { loader } = window;
const instances = new Map();

function instantiate(module) {
  // Once the core is running, initSync only returns its exports.
  if (!instances.has(module)) instances.set(module, WebAssembly.instantiate(module, { __wasm_split: initSync() }));
  return instances.get(module);
}

// What `wasm_split` imports for a part. It answers through a function in the core's table.
function partLoader(name) {
  return async (callback, data) => {
    let loaded = true;
    try {
      await Promise.all(loader.compilePart(name).map((module) => module.then(instantiate)));
    } catch (error) {
      console.error(error);
      loaded = false;
    }
    initSync().__indirect_function_table.get(callback)(data, loaded);
  };
}

{{part-loaders}}

loader.core.then((module) => init({ module_or_path: module })).then(loader.started, (error) => {
  loader.notLoaded();
  console.error(error);
});
