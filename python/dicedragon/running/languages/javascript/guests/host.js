// A Node that runs case after case. Each program has one V8 context, whose added globals are deleted
// between cases. src/sandbox/host.rs has the protocol, and a request is `compile FILE` or `run FILE`.
//
// The real standard streams carry requests and replies, so a program gets stand-ins for all that
// reaches them. If it asks for anything that has no stand-in, the run fails, and is made again in
// a process of its own.
const fs = require("fs"), path = require("path"), stream = require("stream");
const util = require("util"), vm = require("vm");

const UNSUPPORTED_STATUS = 255;
// Output is held back until there is this much, since a write for each line is slow.
const FLUSH_CHARACTERS = 65536;
// A request holds three paths at most.
const MAX_REQUEST_BYTES = 1 << 14;
const NEWLINE = 10;
const STATELESS_MODULES = ["assert", "events", "os", "path", "perf_hooks", "readline", "readline/promises", "util"];
const GLOBALS = ["Buffer", "clearImmediate", "clearTimeout", "performance", "queueMicrotask",
  "setImmediate", "setTimeout", "structuredClone", "TextDecoder", "TextEncoder"];
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const EXIT = Symbol("exit"), START = new vm.Script("$start()", { filename: "host.js" });

// One run of one program, with stand-ins for its streams.
class Run {
  constructor(paths, realm) {
    this.paths = paths;
    this.realm = realm;
    this.files = paths.map((each, number) => fs.openSync(each, number ? "a" : "r"));
    this.pending = "";
    this.exitListeners = [];
    this.modules = new Map();
    this.process = this.allowOnly(this.standInProcess());
    this.fs = this.allowOnly(this.standInFiles());
    const printer = (number) => (...values) => this.write(number, `${util.format(...values)}\n`);
    const [log, error] = [printer(1), printer(2)];
    this.console = this.allowOnly({ log, info: log, debug: log, error, warn: error });
    realm.reset({ process: this.process, console: this.console });
  }

  // Wraps a stand-in, so that asking for a member that it lacks ends the run.
  allowOnly(members) {
    const get = (_, name) => (name in members || typeof name === "symbol" ? members[name] : this.refuse());
    return new Proxy(members, { get });
  }

  // Ends a run that needs what this host cannot give it.
  refuse() {
    this.end(UNSUPPORTED_STATUS);
    throw EXIT;
  }

  standInProcess() {
    const [run, made] = [this, []];
    const output = (fd) => Object.assign(new stream.Writable({
      write: (bytes, _, done) => done(run.write(fd, bytes.toString())),
    }), { fd });
    const input = () => Object.assign(new stream.Readable({
      read() {
        const bytes = run.status === undefined && fs.readFileSync(run.files[0]);
        this.push(bytes.length ? bytes : null);
      },
    }), { fd: 0 });
    const { platform, hrtime, memoryUsage, nextTick, uptime, version, cwd } = process;
    return {
      platform, hrtime, memoryUsage, nextTick, uptime, version, cwd,
      argv: [process.execPath, path.resolve("Main.js")],
      env: { ...process.env },
      exitCode: undefined,
      get stdin() { return made[0] || (made[0] = input()); },
      get stdout() { return made[1] || (made[1] = output(1)); },
      get stderr() { return made[2] || (made[2] = output(2)); },
      on: (event, listener) => (event === "exit" ? run.exitListeners.push(listener) : run.refuse()),
      exit(status) {
        run.exit(status);
        throw EXIT;
      },
    };
  }

  standInFiles() {
    const write = (number, text) => {
      if (![1, 2].includes(number) || typeof text !== "string") this.refuse();
      this.write(number, text);
      return Buffer.byteLength(text);
    };
    const readable = (file) => {
      if (this.status !== undefined || (file !== 0 && typeof file !== "string")) this.refuse();
      if (file === 0) return this.files[0];
      return path.resolve(file) === path.resolve("/dev/stdin") ? this.paths[0] : file;
    };
    return {
      existsSync: fs.existsSync,
      readFileSync: (file, options) => fs.readFileSync(readable(file), options),
      readSync: (file, ...more) => fs.readSync(readable(file), ...more),
      writeSync: write,
      writeFileSync: write,
    };
  }

  write(number, text) {
    if (this.status !== undefined) return;
    if (number === 2) fs.writeSync(this.files[2], text);
    else this.pending += text;
    if (this.pending.length > FLUSH_CHARACTERS) this.flush();
  }

  flush() {
    fs.writeSync(this.files[1], this.pending);
    this.pending = "";
  }

  // Runs a CommonJS module, unless it has been run, and gives what it exports.
  load(file) {
    if (this.modules.has(file)) return this.modules.get(file).exports;
    const module = { exports: {} };
    this.modules.set(file, module);
    const required = (name) => {
      const bare = name.replace(/^node:/, "");
      if (name.startsWith(".")) return this.load(require.resolve(path.resolve(path.dirname(file), name)));
      if (["fs", "process"].includes(bare)) return this[bare];
      return STATELESS_MODULES.includes(bare) ? require(bare) : this.refuse();
    };
    required.main = this.modules.values().next().value;
    this.realm.run(file, [module.exports, required, module, path.resolve(path.basename(file)), process.cwd()]);
    return module.exports;
  }

  // Ends the run as a process ends, of itself or by process.exit().
  exit(status) {
    if (this.status === undefined) for (const listener of this.exitListeners.splice(0)) listener(status || 0);
    this.end(Number(status === undefined ? this.process.exitCode : status) || 0);
  }

  end(status) {
    if (this.status !== undefined) return;
    this.flush();
    this.files.forEach((file) => fs.closeSync(file));
    this.status = status & 255;
  }
}

// The context of one program. It serves every case, so that what V8 has optimized stays so.
class Realm {
  constructor(main) {
    this.main = main;
    this.functions = new Map();
    this.context = vm.createContext(vm.constants && vm.constants.DONT_CONTEXTIFY);
    this.global = vm.runInContext("globalThis.global = globalThis", this.context);
    for (const name of GLOBALS) this.global[name] = globalThis[name];
    this.names = new Set(Reflect.ownKeys(this.global));
  }

  // Drops the globals that the last run made.
  reset(globals) {
    for (const name of Reflect.ownKeys(this.global)) if (!this.names.has(name)) delete this.global[name];
    Object.assign(this.global, globals);
  }

  compile(filename) {
    if (!this.functions.has(filename)) {
      const text = fs.readFileSync(filename, "utf8");
      this.functions.set(filename, vm.compileFunction(text, PARAMETERS, { filename, parsingContext: this.context }));
    }
    return this.functions.get(filename);
  }

  // Runs a module from within a script, since only a script can be stopped by a signal.
  run(filename, values) {
    this.global.$start = () => this.compile(filename).apply(values[0], values);
    START.runInContext(this.context, { breakOnSigint: true });
  }
}

// Waits for the next line from the checker. It blocks, so that no program runs meanwhile.
function readRequest() {
  const bytes = Buffer.alloc(MAX_REQUEST_BYTES);
  let length = 0;
  while (bytes[length - 1] !== NEWLINE) {
    const count = fs.readSync(0, bytes, length, bytes.length - length);
    if (count === 0) process.exit();
    length += count;
  }
  return bytes.toString("utf8", 0, length - 1);
}

// Answers a request with its status, and says that this host can go on.
function reply(status) {
  fs.writeSync(1, `${status} 1\n`);
}

// The error's stack trace, without Node's frames and ours.
function describe(error) {
  return String((error && error.stack) || error).replace(/\n +at .*(node:|host\.js).*/g, "");
}

const paths = readRequest().split("\t");
let run, realm;

process.on("uncaughtException", (error) => {
  if (error !== EXIT) run.write(2, `${describe(error)}\n`);
  run.end(1);
});

// A program has ended when it leaves nothing to wait for. So this handler is the main loop: it replies
// for the last run, waits for a request, and schedules the next run.
process.on("beforeExit", () => {
  try {
    if (run) run.exit();
  } catch (error) {
    run.end(UNSUPPORTED_STATUS);
  }
  reply(run ? run.status : 0);
  const [job, file] = readRequest().split("\t");
  if (!realm || realm.main !== file) realm = new Realm(file);
  run = new Run(paths, realm);
  setImmediate(() => {
    if (job === "run") run.load(file);
    if (job === "compile") realm.compile(file);
  });
});
