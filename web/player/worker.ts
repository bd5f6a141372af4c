// Starts the player's worker. A rejected promise would never reach the page; a reported error does.

importScripts("plotwright-player-worker.js");
wasm_bindgen({ module_or_path: "plotwright-player-worker_bg.wasm" }).catch(reportError);
