const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = require('fs').readFileSync(filePath).toString().trim().split('\n');

let [n, m, curR, curC, k] = input.shift().split(' ').map(Number);
const moves = input.pop().split(' ').map(Number);
const maps = input.map(row => row.split(' ').map(Number));

const dice = { U: 0, D: 0, E: 0, W: 0, N: 0, S: 0 };
const INFO = {
  1: { dr: 0, dc: 1, head: 'E', tail: 'W' },
  2: { dr: 0, dc: -1, head: 'W', tail: 'E' },
  3: { dr: -1, dc: 0, head: 'N', tail: 'S' },
  4: { dr: 1, dc: 0, head: 'S', tail: 'N' },
};

const isValid = (r, c) => r >= 0 && c >= 0 && r < n && c < m;

const result = moves.reduce((acc, move) => {
  const { dr, dc, head, tail } = INFO[move];
  if (!isValid(curR + dr, curC + dc)) return acc;
  curR += dr;
  curC += dc;

  const prev = dice;
  dice[head] = prev.U;
  dice.D = prev[head];
  dice[tail] = prev.D;
  dice.U = prev[tail];

  if (!maps[curR][curC]) {
    maps[curR][curC] = dice.D;
  } else {
    dice.D = maps[curR][curC];
    maps[curR][curC] = 0;
  }
  acc.push(dice.U);
  return acc;
}, []);

console.log(result.join('\n'));
