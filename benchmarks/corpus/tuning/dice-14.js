const inp = require('fs').readFileSync(0, 'utf8').trim().split('\n').map(v => v.trim().split(' ').map(Number));
let [n, m, x, y] = inp[0];
const cmd = inp[n + 1];
const a = inp.slice(1, -1);
const vx = [0, 0, 0, -1, 1], vy = [0, 1, -1, 0, 0];
const perm = [
  [],
  [0, 4, 2, 1, 6, 5, 3],
  [0, 3, 2, 6, 1, 5, 4],
  [0, 5, 1, 3, 4, 6, 2],
  [0, 2, 1, 3, 4, 6, 5],
];
let d = new Array(7).fill(0);
const ret = [];

while (cmd.length) {
  const c = cmd.shift();
  x += vx[c];
  y += vy[c];
  if (x < 0 || x > n - 1 || y < 0 || y > m - 1) continue;
  d = perm[c].map(i => d[i]);
  if (!a[x][y]) {
    a[x][y] = d[6];
    d[6] = 0;
  } else {
    d[6] = a[x][y];
    a[x][y] = 0;
  }
  ret.push(d[1]);
}
console.log(ret.join('\n'));
