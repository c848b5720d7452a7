const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(input[0]);
const board = new Array(101).fill(new Array(101).fill(false));
const dx = [1, 0, -1, 0];
const dy = [0, -1, 0, 1];

for (let i = 1; i <= N; i++) {
  let [x, y, d, g] = input[i].split(' ').map(Number);
  const dirs = [d];
  while (g--) {
    for (let j = dirs.length - 1; j >= 0; j--) dirs.push((dirs[j] + 1) % 4);
  }
  board[y][x] = true;
  for (const dir of dirs) {
    x += dx[dir];
    y += dy[dir];
    board[y][x] = true;
  }
}

let answer = 0;
for (let i = 0; i < 100; i++) {
  for (let j = 0; j < 100; j++) {
    if (board[i][j] && board[i + 1][j] && board[i][j + 1] && board[i + 1][j + 1]) answer++;
  }
}
console.log(answer);
