// Starts the player. The page's security policy allows no inline script.

wasm_bindgen({ module_or_path: "player/plotwright-player_bg.wasm" }).catch((error) => {
  const status = document.getElementById("loading");
  status?.replaceChildren("This page could not be loaded. Check your connection, then reload.");
  throw error;
});
