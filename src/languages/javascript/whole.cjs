// Runs a JavaScript file as a whole program, which is written for the site's Linux.

const fs = require("fs");
const { compile, provideModule } = require("./stage.cjs");

// Windows has no /dev/stdin.
const readFileSync = fs.readFileSync;
fs.readFileSync = (file, options) => readFileSync(/^\/?dev\/stdin$/.test(file) ? 0 : file, options);

// On any other system, many programs read their author's input.txt.
if (process.platform !== "linux") {
  const get = (real, key) => (key === "platform" ? "linux" : real[key]);
  globalThis.process = new Proxy(process, { get });
}

provideModule({ isMain: true });
compile().call(globalThis.exports);
