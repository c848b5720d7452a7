const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
let [N, M, x, y, K] = input[0].split(" ").map(Number);
const map = input.slice(1, N + 1).map((line) => line.trim().split(" "));
const commands = input[N + 1].split(" ").map(Number);

const dx = [0, 0, 0, -1, 1];
const dy = [0, 1, -1, 0, 0];
let dice = [0, 0, 0, 0, 0, 0];
const answer = [];

for (const cmd of commands) {
  const nx = x + dx[cmd];
  const ny = y + dy[cmd];
  if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
  const [a, b, c, d, e, f] = dice;
  if (cmd === 1) dice = [d, b, a, f, e, c];
  else if (cmd === 2) dice = [c, b, f, a, e, d];
  else if (cmd === 3) dice = [e, a, c, d, f, b];
  else dice = [b, f, c, d, a, e];

  if (map[nx][ny] === 0) {
    map[nx][ny] = dice[5];
  } else {
    dice[5] = map[nx][ny];
    map[nx][ny] = 0;
  }
  x = nx;
  y = ny;
  answer.push(dice[0]);
}
console.log(answer.join("\n"));
