const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const lines = [];
rl.on("line", (line) => {
  lines.push(line.trim().split(" ").map((v) => +v));
}).on("close", () => {
  let [n, m, col, row, k] = lines.shift();
  const map = lines.splice(0, n);
  const ops = lines[0];
  // 위 북 동 서 남 아래
  let d = Array(6).fill(0);
  let out = "";

  for (let i = 0; i < k; i++) {
    const op = ops[i];
    const nr = row + [0, 0, -1, 1][op - 1];
    const nc = col + [1, -1, 0, 0][op - 1];
    if (map[nr] === undefined || map[nr][nc] === undefined) continue;
    row = nr;
    col = nc;
    switch (op) {
      case 1:
        d = [d[3], d[1], d[0], d[5], d[4], d[2]];
        break;
      case 2:
        d = [d[2], d[1], d[5], d[0], d[4], d[3]];
        break;
      case 3:
        d = [d[4], d[0], d[2], d[3], d[5], d[1]];
        break;
      default:
        d = [d[1], d[5], d[2], d[3], d[0], d[4]];
    }
    if (map[row][col] > 0) {
      d[5] = map[row][col];
    } else {
      map[row][col] = d[5];
    }
    out += d[0] + "\n";
  }
  console.log(out);
  process.exit();
});
