const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const parse = (i) => lines[i].split(' ').map((s) => Number(s));

const [M, N, X, Y] = parse(0);
const board = [];
for (let i = 1; i < lines.length - 1; i++) board.push(parse(i));

const state = { x: X, y: Y, net: [[0], [0, 0, 0], [0], [0]] };

const rotate = (dir) => {
  const [[n], [w, t, e], [s], [b]] = state.net;
  if (dir === 1) state.net = [[n], [b, w, t], [s], [e]];
  if (dir === 2) state.net = [[n], [t, e, b], [s], [w]];
  if (dir === 3) state.net = [[t], [w, s, e], [b], [n]];
  if (dir === 4) state.net = [[b], [w, n, e], [t], [s]];
};

const move = (dir) => {
  const x = state.x + [0, 0, 0, -1, 1][dir];
  const y = state.y + [0, 1, -1, 0, 0][dir];
  if (x < 0 || y < 0 || x >= N || y >= M) return null;
  Object.assign(state, { x, y });
  rotate(dir);
  if (board[x][y] === 0) {
    board[x][y] = state.net[3][0];
  } else {
    state.net[3][0] = board[x][y];
    board[x][y] = 0;
  }
  return state.net[1][1];
};

const answer = [];
for (const dir of parse(lines.length - 1)) {
  const top = move(dir);
  if (top) answer.push(top);
}
console.log(answer.join('\n'));
