// The first script of every page: it starts the downloads, and then the app. Old browsers have to get as far as
// saying that they are old, so it keeps to the syntax of 2009.
(function () {
  "use strict";
  var CORE = "{{app.wasm}}";
  var STARTER = "{{start.js}}";
  var PACKS = {{packs}};
  // For each part of the app, its places in PACKS.
  var PARTS = {{parts}};
  // For each page's path, the part that draws it.
  var PAGES = {{pages}};
  // For such a part: one file with all of it and nothing else, and the places of the packs that it makes needless.
  var WHOLES = {{wholes}};
  var WORKS_OFFLINE = {{offline}};
  // The offline copy waits this long, at most, for the first answer to have the connection to itself.
  var HEAD_START_MS = 5000;
  // A module with one function, which uses what the compiler takes for granted: reference types, several
  // results, sign extension and saturating conversion.
  var PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 1, 96, 1, 111, 2, 127, 127, 3, 2, 1, 0,
    10, 14, 1, 12, 0, 65, 0, 192, 67, 0, 0, 0, 0, 252, 0, 11
  ];
  var TOO_OLD = "This browser is too old for Chess Stats, or has WebAssembly turned off. Update it, or use another one. " +
    "An iPhone or iPad needs iOS 16 or later.";
  var NOT_LOADED = "Chess Stats could not load. Check your connection, then reload the page.";

  var base = document.baseURI;
  var compiled = {};
  // The part that the visit began with, and its whole if that was fetched.
  var firstPart;
  var whole;

  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  function giveUp(message) {
    whenParsed(function () {
      var status = document.getElementById("splash-status");
      if (!status || status.className === "failed") return;
      status.textContent = message;
      status.className = "failed";
      document.getElementById("main").setAttribute("aria-busy", "false");
    });
  }

  function isRecentEnough() {
    try {
      new WebAssembly.Module(new Uint8Array(PROBE));
      return "noModule" in document.createElement("script") && "compileStreaming" in WebAssembly;
    } catch (error) {
      return false;
    }
  }

  // Each file is fetched once, whoever asks first. WebKit would fetch it again after a preload link.
  function compile(path) {
    if (!compiled[path]) {
      compiled[path] = WebAssembly.compileStreaming(fetch(new URL(path, base)));
      compiled[path].catch(function () {
        delete compiled[path];
      });
    }
    return compiled[path];
  }

  function compilePart(name) {
    if (whole && name === firstPart) return [compile(whole.path)];
    var modules = whole ? [compile(whole.path)] : [];
    PARTS[name].forEach(function (place) {
      if (!whole || whole.covers.indexOf(place) < 0) modules.push(compile(PACKS[place]));
    });
    return modules;
  }

  function noticeOldSyntax(event) {
    if (event.error instanceof SyntaxError && event.filename.indexOf(base) === 0) giveUp(TOO_OLD);
  }

  function keepForOffline() {
    var main = document.getElementById("main");
    var observer = new MutationObserver(function () {
      if (main.getAttribute("aria-busy") === "false") register();
    });
    var timer = setTimeout(register, HEAD_START_MS);
    function register() {
      observer.disconnect();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", register);
      // The site works without it, and the footer then promises nothing.
      navigator.serviceWorker.register(new URL("service-worker.js", base)).catch(function () {});
    }
    observer.observe(main, { attributeFilter: ["aria-busy"] });
    document.addEventListener("visibilitychange", register);
    navigator.serviceWorker.ready.then(function () {
      document.getElementById("offline-ready").hidden = false;
    });
  }

  function started() {
    removeEventListener("error", noticeOldSyntax);
    // A browser's own Share would send this address, in place of the one that holds what was typed.
    var canonical = document.querySelector("link[rel=canonical]");
    if (canonical) canonical.remove();
    if (WORKS_OFFLINE && navigator.serviceWorker) keepForOffline();
  }

  function notLoaded() {
    giveUp(NOT_LOADED);
  }

  if (!isRecentEnough()) return giveUp(TOO_OLD);

  window.loader = { core: compile(CORE), compilePart: compilePart, started: started, notLoaded: notLoaded };
  // By the address and not the document, since a static host may answer every path with the home page.
  var path = location.pathname.slice(new URL(base).pathname.length).split("/")[0];
  if (PAGES.hasOwnProperty(path)) {
    firstPart = PAGES[path];
    // A service worker has the packs already, and has no wholes.
    if (!(navigator.serviceWorker && navigator.serviceWorker.controller)) whole = WHOLES[firstPart];
    compilePart(firstPart);
  }

  addEventListener("error", noticeOldSyntax);
  whenParsed(function () {
    var script = document.createElement("script");
    script.type = "module";
    script.src = new URL(STARTER, base);
    script.onerror = notLoaded;
    document.head.appendChild(script);
  });
})();
