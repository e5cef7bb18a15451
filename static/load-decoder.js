// Put before start.js and each worker's script. The encodings' tables are large, so the module that
// turns a file's bytes into text is fetched only when a file is opened.
let decoderModule;
globalThis.loadDecoder = () => {
  const load = async () => {
    const module = await import(new URL("../{{decoder.js}}", import.meta.url));
    await module.default({ module_or_path: new URL("../{{decoder.wasm}}", import.meta.url) });
    return module;
  };
  decoderModule ??= load().catch((error) => {
    decoderModule = undefined;
    throw error;
  });
  return decoderModule;
};
