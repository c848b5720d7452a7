const [head, ...rest] = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n');

const toNums = (s) => s.trim().split(' ').map(Number);
const ROLL = [
  null,
  [3, 1, 0, 5, 4, 2],
  [2, 1, 0, 5, 4, 3],
  [4, 0, 2, 3, 5, 1],
  [1, 5, 2, 3, 0, 4],
];
const DX = [0, 0, 0, -1, 1];
const DY = [0, 1, -1, 0, 0];

function solution() {
  let [N, M, x, y] = toNums(head);
  const orders = toNums(rest.pop());
  const map = rest.map(toNums);
  let dice = [0, 0, 0, 0, 0, 0];
  const tops = [];

  orders.forEach((o) => {
    const [nx, ny] = [x + DX[o], y + DY[o]];
    if (nx < 0 || nx >= N || ny < 0 || ny >= M) return;
    x = nx;
    y = ny;
    dice = ROLL[o].map((i) => dice[i]);
    if (map[x][y] === 0) map[x][y] = dice[5];
    else [dice[5], map[x][y]] = [map[x][y], 0];
    tops.push(dice[0]);
  });
  return tops.join('\n');
}

console.log(solution());
