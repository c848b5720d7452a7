const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const [N, ...infos] = require('fs').readFileSync(filePath).toString().trim().split('\n');

const L = 100;
const graph = Array.from({ length: L }, () => Array(L).fill(0));
const DX = [1, 0, -1, 0];
const DY = [0, -1, 0, 1];

const isValid = (x, y) => x >= 0 && y >= 0 && x < L && y < L;

for (const info of infos) {
  const [sx, sy, d, g] = info.split(' ').map(Number);
  const history = [d];

  for (let gen = 0; gen <= g; gen++) {
    const next = history.map((h) => (h + 1) % 4);
    next.forEach((h) => history.push(h));
  }

  let [cx, cy] = [sx, sy];
  if (isValid(cx, cy)) graph[cy][cx] = 1;
  history.forEach((h) => {
    [cx, cy] = [cx + DX[h], cy + DY[h]];
    if (isValid(cx, cy)) graph[cy][cx] = 1;
  });
}

let count = 0;
graph.forEach((row, y) => {
  if (y === L - 1) return;
  row.forEach((cell, x) => {
    if (cell && row[x + 1] && graph[y + 1][x] && graph[y + 1][x + 1]) count++;
  });
});
console.log(count);
