// A type is a name, { item } for a Vec, or an array of types for a tuple.
function encode(value, type, out) {
  const integer = (number) => {
    if (typeof number === "number" && Math.abs(number) < 2 ** 30 && Number.isInteger(number)) {
      let bits = (number << 1) ^ (number >> 31);
      for (; bits >= 128; bits >>= 7) out.push((bits & 127) | 128);
      return out.push(bits);
    }
    let bits = BigInt(number);
    bits = bits < 0n ? -2n * bits - 1n : 2n * bits;
    for (; bits >= 128n; bits >>= 7n) out.push(Number(bits & 127n) | 128);
    out.push(Number(bits));
  };
  if (type === "int") integer(value);
  else if (type === "bool") integer(value ? 1 : 0);
  else if (type === "char") integer(String(value).codePointAt(0));
  else if (type === "float") {
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(Number(value));
    out.push(...bytes);
  } else if (type === "String") {
    const bytes = Buffer.from(value, "utf8");
    integer(bytes.length);
    for (const byte of bytes) out.push(byte);
  } else {
    const items = Array.from(value);
    if (type.item) integer(items.length);
    else if (items.length !== type.length) throw new TypeError(`expected ${type.length} values, not ${items.length}`);
    items.forEach((item, index) => encode(item, type.item || type[index], out));
  }
  return out;
}

function decode(bytes, type) {
  let at = 0;
  // A Number while that is exact, else a BigInt.
  const integer = () => {
    const start = at;
    while (bytes[at++] >= 128);
    if (at - start <= 4) {
      let bits = 0;
      for (let i = at - 1; i >= start; i--) bits = (bits << 7) | (bytes[i] & 127);
      return (bits >> 1) ^ -(bits & 1);
    }
    const bits = bytes.subarray(start, at).reduceRight((sum, byte) => (sum << 7n) | BigInt(byte & 127), 0n);
    const number = (bits >> 1n) ^ -(bits & 1n);
    return Number.isSafeInteger(Number(number)) ? Number(number) : number;
  };
  const take = (length) => bytes.subarray(at, (at += length));
  const read = (type) => {
    if (type === "int") return integer();
    if (type === "bool") return integer() !== 0;
    if (type === "char") return String.fromCodePoint(integer());
    if (type === "float") return take(8).readDoubleBE();
    if (type === "String") return take(integer()).toString("utf8");
    return type.item ? Array.from({ length: integer() }, () => read(type.item)) : type.map(read);
  };
  const value = read(type);
  if (at > bytes.length || bytes.length > 64 << 20) throw new Error("the answer is over the limit of 64 MB");
  return value;
}

// Returns a function from input bytes to answer bytes. Instances are slow to make, so one is kept,
// and what lies above its stack, the statics and the heap's first page, is put back for each call.
function caller(module, stackSize) {
  let kept, input, answer, panic, memory;
  const view = (start, length) => Buffer.from(memory.buffer, start >>> 0, length);
  const host = {
    input_length: () => input.length,
    read_input: (start) => view(start, input.length).set(input),
    answer: (start, length) => void (answer = Buffer.from(view(start, length))),
    panicked: (start, length) => void (panic = view(start, length).toString()),
  };
  const instantiate = () => {
    const { exports } = new WebAssembly.Instance(module, { host });
    [memory, input] = [exports.memory, []];
    const length = memory.buffer.byteLength - stackSize + 65536;
    exports.main(0, 0);
    return { main: exports.main, state: Buffer.from(view(stackSize, length)), size: memory.buffer.byteLength };
  };
  return (bytes) => {
    const instance = kept || instantiate();
    view(stackSize).set(instance.state);
    [kept, input, panic] = [null, bytes, null];
    try {
      instance.main(0, 0);
    } catch (error) {
      throw panic ? new Error(panic) : error;
    }
    if (memory.buffer.byteLength === instance.size) kept = instance;
    return answer;
  };
}

// The main thread's stack is about 1 MB, while a worker's can be as large as the judge's.
function callInWorker(module, stackSize, input) {
  const { Worker, MessageChannel, receiveMessageOnPort } = require("worker_threads");
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const script = `const { module, input, port, done } = require("worker_threads").workerData;
    try { port.postMessage({ answer: (${caller})(module, ${stackSize})(input) }); }
    catch (error) { port.postMessage({ error }); }
    finally { Atomics.store(done, 0, 1); Atomics.notify(done, 0); }`;
  const options = { workerData: { module, input, port, done }, transferList: [port] };
  new Worker(`{${script}}`, { ...options, eval: true, resourceLimits: { stackSizeMb: stackSize >> 20 } }).unref();
  Atomics.wait(done, 0, 0);
  const { answer, error } = receiveMessageOnPort(port1).message;
  port1.close();
  if (error) throw error;
  return Buffer.from(answer);
}

function load(parameters, returns, stackSize, packed) {
  const module = new WebAssembly.Module(require("zlib").inflateRawSync(Buffer.from(packed, "base64")));
  const call = caller(module, stackSize);
  return (args) => {
    const input = Uint8Array.from(encode(args.slice(0, parameters.length), parameters, []));
    try {
      return decode(call(input), returns);
    } catch (error) {
      if (!(error instanceof RangeError && /stack/.test(error.message))) throw error;
      return decode(callInWorker(module, stackSize, input), returns);
    }
  };
}
