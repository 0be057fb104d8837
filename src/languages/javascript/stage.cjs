// Sets the stage for the user's file, as the site has it. Run by itself, it checks the file's syntax.

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { createRequire } = require("module");

const FILE = "judged.cjs";
const SOURCE = fs.readFileSync(path.join(__dirname, FILE), "utf8").replace(/^#!/, "//");

// A function that runs the file, and then `ending` in the file's own scope.
function compile(ending = "") {
  return vm.compileFunction(SOURCE + ending, [], { filename: FILE });
}

// Gives the file what Node gives a module. As globals, they leave it free to declare the same names.
function provideModule({ isMain }) {
  const filename = path.resolve(FILE);
  const module = { exports: {} };
  const require = createRequire(filename);
  if (isMain) require.main = module;
  Object.assign(globalThis, { module, require, exports: module.exports });
  Object.assign(globalThis, { __filename: filename, __dirname: path.dirname(filename) });
}

module.exports = { FILE, compile, provideModule };

if (require.main === module) {
  try {
    compile();
  } catch (error) {
    const [place, line] = error.stack.split("\n");
    console.error(`${place}: error: ${error.message}\n    ${line.trim()}`);
    process.exitCode = 1;
  }
}
