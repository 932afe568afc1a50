// Starts the shell, or says why not. It keeps to old JavaScript, so that an old browser can say it.

(() => {
  function obstacle() {
    if (!window.isSecureContext) return "insecure";
    try {
      window.localStorage.getItem("");
    } catch (_refusal) {
      return "forbidden";
    }
    const needs = ["WebAssembly", "Worker", "caches", "DecompressionStream", "HTMLDialogElement"];
    const hasAll =
      needs.every((name) => window[name]) && navigator.serviceWorker && navigator.locks;
    return hasAll && WebAssembly.Exception ? null : "unable";
  }

  function say(id) {
    document.getElementById(id).hidden = false;
  }

  document.addEventListener("click", (event) => {
    if (event.target.hasAttribute("data-reloads")) location.reload();
  });
  const found = obstacle();
  if (found) return say(found);
  const script = document.createElement("script");
  script.type = "module";
  script.src = "shell.js";
  script.onerror = () => ["downloading", "stopped"].forEach(say);
  document.head.appendChild(script);
})();
