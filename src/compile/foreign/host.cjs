// Serves a JavaScript solution, in the frames of driver/frame.rs with JSON inside.

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { Worker, isMainThread, workerData } = require("worker_threads");

const FILE = "judged.cjs";
const SOURCE = fs.readFileSync(path.join(__dirname, FILE), "utf8");
// Loading afresh resets global state, but is not worth more than this for each call.
const QUICK_LOAD_NS = 1_000_000n;

function compile(ending) {
  return vm.compileFunction(SOURCE + ending, ["require", "module", "exports"], { filename: FILE });
}

function check() {
  try {
    compile("");
  } catch (error) {
    const [place, line] = error.stack.split("\n");
    console.error(`${place}: error: ${error.message}\n    ${line.trim()}`);
    process.exitCode = 1;
  }
}

function write(descriptor, bytes) {
  for (let at = 0; at < bytes.length; ) at += fs.writeSync(descriptor, bytes, at);
}

const unsent = [];

function send(tag, payload = "") {
  const bytes = Buffer.from(payload);
  const header = Buffer.alloc(5, tag);
  header.writeUInt32LE(bytes.length, 1);
  unsent.push(header, bytes);
}

function flush() {
  write(1, Buffer.concat(unsent.splice(0)));
}

function read(length) {
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length; ) {
    const count = fs.readSync(0, bytes, at, length - at);
    if (count === 0) process.exit();
    at += count;
  }
  return bytes;
}

function readBatch() {
  const batch = [];
  for (;;) {
    const header = read(5);
    batch.push(read(header.readUInt32LE(1)).toString());
    if (header.toString("latin1", 0, 1) === "I") return batch;
  }
}

function isRounded(value) {
  if (Array.isArray(value)) return value.some(isRounded);
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

function toJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, toJson)}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "object") return require("util").inspect(value);
  // As a float, so that the judge knows that it may not be exact.
  return isRounded(value) ? value.toExponential() : String(value);
}

// The error, above the first few of the user's lines that led to it.
function describe(error) {
  const places = String(error?.stack).split("\n").filter((line) => line.includes(`${FILE}:`));
  return [String(error), ...new Set(places)].join("\n");
}

function call(solution, request) {
  const args = JSON.parse(request);
  const mark = isRounded(args) ? "~" : "";
  send("(");
  flush();

  let answer;
  const started = process.hrtime.bigint();
  try {
    answer = solution(...args);
  } finally {
    const figures = Buffer.alloc(16);
    figures.writeBigUInt64LE(process.hrtime.bigint() - started);
    send(")", figures);
  }
  return mark + toJson(answer === undefined && workerData ? args[workerData] : answer);
}

function serve() {
  process.stdout.write = process.stderr.write = (text) => (write(2, Buffer.from(text)), true);
  const load = compile('\n;return typeof solution === "function" ? solution : undefined;');
  let solution;
  let slowLoads = 0;

  for (;;) {
    for (const request of readBatch()) {
      try {
        if (slowLoads < 3) {
          const started = process.hrtime.bigint();
          solution = load(require, { exports: {} }, {});
          slowLoads = process.hrtime.bigint() - started > QUICK_LOAD_NS ? slowLoads + 1 : 0;
        }
        if (solution) send("=", call(solution, request));
        else send("?");
      } catch (error) {
        send("!", describe(error));
      }
    }
    flush();
  }
}

if (process.argv[2] === "--check") {
  check();
} else if (isMainThread) {
  // Only a worker's stack can be as large as a Rust solution's.
  const resourceLimits = { stackSizeMb: 256, maxOldGenerationSizeMb: 4096 };
  const options = { resourceLimits, stdout: true, stderr: true, workerData: process.argv[2] };
  new Worker(__filename, options).on("error", (error) => {
    send(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "m" : "!", describe(error));
    flush();
  });
} else {
  serve();
}
