// Starts the page, or says that the browser is too old for it. Any browser must be able to read this file.
var isNewEnough = "HTMLDialogElement" in window && "PointerEvent" in window && "at" in Array.prototype;
var main = document.createElement("script");
var tooOld = document.getElementById("too-old");
if (isNewEnough) {
  main.type = "module";
  main.src = "/page/main.js";
  document.body.appendChild(main);
} else if (tooOld) {
  tooOld.hidden = false;
}
