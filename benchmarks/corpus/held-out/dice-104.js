const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');

const [N, M, sx, sy, K] = input[0].split(' ').map(Number);
const board = input.slice(1, N + 1).map((line) => line.trim().split(' '));
const commands = input[N + 1].split(' ').map(Number);

const dir = { 1: [0, 1], 2: [0, -1], 3: [-1, 0], 4: [1, 0] };
let dice = { top: 0, bottom: 0, left: 0, right: 0, front: 0, back: 0 };

const roll = (d, cmd) => {
  if (cmd === 1) return { ...d, top: d.left, right: d.top, bottom: d.right, left: d.bottom };
  if (cmd === 2) return { ...d, top: d.right, left: d.top, bottom: d.left, right: d.bottom };
  if (cmd === 3) return { ...d, top: d.front, back: d.top, bottom: d.back, front: d.bottom };
  return { ...d, top: d.back, front: d.top, bottom: d.front, back: d.bottom };
};

let x = sx;
let y = sy;
const answer = [];
for (const cmd of commands) {
  const nx = x + dir[cmd][0];
  const ny = y + dir[cmd][1];
  if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
  dice = roll(dice, cmd);
  if (board[nx][ny] === 0) {
    board[nx][ny] = dice.bottom;
  } else {
    dice.bottom = board[nx][ny];
    board[nx][ny] = 0;
  }
  answer.push(dice.top);
  x = nx;
  y = ny;
}
console.log(answer.join('\n'));
