const [head, ...rest] = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n').map(l => l.split(' ').map(Number));
const orders = rest.pop();
let [N, M, X, Y] = head;

const dice = Array(7).fill(0);
const ROW = [4, 1, 3, 6];
const COL = [2, 1, 5, 6];

const shift = idx => {
  const vals = idx.map(i => dice[i]);
  idx.forEach((v, i) => (dice[v] = vals[(i + 3) % 4]));
};

const DIRS = [[0, 1], [0, -1], [-1, 0], [1, 0]];
const res = [];
for (const o of orders) {
  const [nx, ny] = [X + DIRS[o - 1][0], Y + DIRS[o - 1][1]];
  if (rest[nx]?.[ny] === undefined) continue;
  [X, Y] = [nx, ny];

  if (o === 1) shift(ROW);
  if (o === 2) shift(ROW.reverse());
  if (o === 3) shift(COL.reverse());
  if (o === 4) shift(COL);

  if (rest[X][Y] === 0) rest[X][Y] = dice[6];
  else [dice[6], rest[X][Y]] = [rest[X][Y], 0];
  res.push(dice[1]);
}
console.log(res.join('\n'));
