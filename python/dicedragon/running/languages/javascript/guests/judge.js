// Loaded before a program, so that Node behaves as it does on the judge, wherever it really runs.
const fs = require("fs");
const hasDevStdin = process.platform !== "win32" && fs.existsSync("/dev/stdin");

if (process.platform !== "linux") {
  // Programs choose between /dev/stdin and a local file by the platform's name.
  void [process.stdout, process.stderr]; // Create these while process.platform is still the real one.
  Object.defineProperty(process, "platform", { value: "linux" });
}

if (!hasDevStdin) {
  const { readFileSync, createReadStream } = fs;
  fs.readFileSync = (file, ...more) => readFileSync(file === "/dev/stdin" ? 0 : file, ...more);
  fs.createReadStream = (file, ...more) => (file === "/dev/stdin" ? process.stdin : createReadStream(file, ...more));
}

// The real one reads /proc, which is closed to a confined program.
const rss = () => process.resourceUsage().maxRSS * 1024;
process.memoryUsage = Object.assign(() => {
  const heap = require("v8").getHeapStatistics();
  const [heapTotal, heapUsed] = [heap.total_heap_size, heap.used_heap_size];
  return { rss: rss(), heapTotal, heapUsed, external: heap.external_memory || 0, arrayBuffers: 0 };
}, { rss });
