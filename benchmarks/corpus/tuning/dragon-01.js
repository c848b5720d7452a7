const rl = require("readline").createInterface({ input: process.stdin });
const inputs = [];

const dy = [0, -1, 0, 1];
const dx = [1, 0, -1, 0];

const makeDirs = (d, g) =>
  Array(g)
    .fill(0)
    .reduce((acc) => acc.concat([...acc].reverse().map((e) => (e + 1) % 4)), [d]);

const solve = () => {
  const matrix = Array(101).fill([]);

  inputs.slice(1).forEach(([x, y, d, g]) => {
    let ny = y;
    let nx = x;
    makeDirs(d, g).forEach((e) => {
      ny += dy[e];
      nx += dx[e];
      matrix[ny][nx] = true;
    });
  });

  let count = 0;
  for (let i = 0; i < 100; i += 1) {
    for (let j = 0; j < 100; j += 1) {
      if (matrix[i][j] && matrix[i][j + 1] && matrix[i + 1][j] && matrix[i + 1][j + 1]) count += 1;
    }
  }
  return count;
};

rl.on("line", (l) => inputs.push(l.split(" ").map(Number)));
rl.on("close", () => console.log(solve()));
