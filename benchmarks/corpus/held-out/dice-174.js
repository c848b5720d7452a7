const stdin = require("fs").readFileSync(0, "utf-8").trim().split("\n");
const input = (() => {
  let line = 0;
  return () => stdin[line++].trim();
})();

let [N, M, x, y, K] = input().split(" ").map(Number);
const graph = Array.from({ length: N }, () => input().split(" ").map(Number));
const orders = input().split(" ");

const dx = [null, 0, 0, 1, -1];
const dy = [null, 1, -1, 0, 0];
let dice = [0, 0, 0, 0, 0, 0];

function turn(order) {
  const [a, b, c, d, e, f] = dice;
  switch (order) {
    case 1:
      return [d, b, a, f, e, c];
    case 2:
      return [c, b, f, a, e, d];
    case 3:
      return [e, a, c, d, f, b];
    default:
      return [b, f, c, d, a, e];
  }
}

const ans = [];
for (let i = 0; i < K; i += 1) {
  const nx = x + dx[orders[i]];
  const ny = y + dy[orders[i]];
  if (0 <= nx && nx < N && 0 <= ny && ny < M) {
    dice = turn(orders[i]);
    if (graph[nx][ny] === 0) {
      graph[nx][ny] = dice[0];
    } else {
      dice[5] = graph[nx][ny];
      graph[nx][ny] = 0;
    }
    ans.push(dice[0]);
    x = nx;
    y = ny;
  }
}
console.log(ans.join("\n"));
