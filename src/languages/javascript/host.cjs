// Serves a JavaScript solution, in the frames of driver/frame.rs with JSON inside.

const { readSync, writeSync } = require("fs");
const { inspect } = require("util");
const { Worker, isMainThread, workerData } = require("worker_threads");
const { FILE, compile, provideModule } = require("./stage.cjs");
// The file may assign to any global, even by leaving out a `let`.
const { Array, ArrayBuffer, Buffer, JSON, Number, Set, String, process } = globalThis;

// The function to call, and the argument that holds the answer, if one does.
const [FUNCTION, CHANGED] = isMainThread ? process.argv.slice(2) : workerData;
const IS_LEETCODES = FUNCTION !== "solution";
// Loading afresh resets global state, but is not worth more than this for each call.
const QUICK_LOAD_NS = 1_000_000n;

// The packages that LeetCode loads for a solution, and the names that they give it.
const IMPLICIT = {
  lodash: ["_"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
};

// What the site's Node has and an older one lacks, under the version that brought it.
const NEWER = {
  15: ["replaceAll"],
  17: ["at", "hasOwn", "structuredClone"],
  18: ["findLast", "findLastIndex"],
  20: ["toSorted", "toReversed", "toSpliced", "with"],
  21: ["groupBy"],
  22: ["union", "intersection", "difference", "symmetricDifference", "isSubsetOf", "isSupersetOf", "toArray"],
};

function write(descriptor, bytes) {
  for (let at = 0; at < bytes.length; ) at += writeSync(descriptor, bytes, at);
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
    const count = readSync(0, bytes, at, length - at);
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
  if (typeof value === "object") return inspect(value);
  // As a float, so that the judge knows that it may not be exact.
  return isRounded(value) ? value.toExponential() : String(value);
}

// The error, above the first few of the user's lines that led to it.
function describe(error) {
  const places = String(error?.stack).split("\n").filter((line) => line.includes(`${FILE}:`));
  return [String(error), ...new Set(places)].join("\n");
}

// What this Node lacks, if the error is not the file's own.
function lackBehind(error) {
  if (error?.code === "MODULE_NOT_FOUND") return `package ${error.message.split("'")[1]}`;
  const name = /((?<=\.)\w+|structuredClone) is not (a function|defined)/.exec(error?.message)?.[1];
  for (const version in NEWER) {
    const isNewer = Number(version) > Number.parseInt(process.versions.node);
    if (isNewer && NEWER[version].includes(name)) return `version ${version} ${name}`;
  }
}

// Each is loaded when the file first uses it, unless the file has assigned its own.
function provideImplicit() {
  const { require } = globalThis;
  for (const [library, names] of Object.entries(IMPLICIT)) {
    for (const name of names) {
      const define = (property) => Object.defineProperty(globalThis, name, { configurable: true, ...property });
      const set = (value) => define({ value, writable: true })[name];
      define({ set, get: () => set(require(library)[name]) });
    }
  }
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
  // LeetCode ignores what such a function returns.
  if (CHANGED !== undefined && (answer === undefined || IS_LEETCODES)) answer = args[CHANGED];
  return mark + toJson(answer);
}

function serve() {
  process.stdout.write = process.stderr.write = (text) => (write(2, Buffer.from(text)), true);
  provideModule({ isMain: false });
  if (IS_LEETCODES) provideImplicit();
  const load = compile(`\n;return typeof ${FUNCTION} === "function" && ${FUNCTION};`);
  let solution;
  let slowLoads = 0;

  for (;;) {
    for (const request of readBatch()) {
      try {
        if (slowLoads < 3) {
          const started = process.hrtime.bigint();
          solution = load();
          slowLoads = process.hrtime.bigint() - started > QUICK_LOAD_NS ? slowLoads + 1 : 0;
        }
        if (solution) send("=", call(solution, request));
        else send("?");
      } catch (error) {
        const lack = lackBehind(error);
        if (lack) send("?", lack);
        else send("!", describe(error));
      }
    }
    flush();
  }
}

if (isMainThread) {
  // Only a worker's stack can be as large as a Rust solution's.
  const resourceLimits = { stackSizeMb: 256, maxOldGenerationSizeMb: 4096 };
  const options = { resourceLimits, stdout: true, stderr: true, workerData: [FUNCTION, CHANGED] };
  new Worker(__filename, options).on("error", (error) => {
    send(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? "m" : "!", describe(error));
    flush();
  });
} else {
  serve();
}
